import { proxy, type ProxyMarked } from "comlink";
import { inSlices } from "./pause.ts";
import type { StepRequest, Update } from "./protocol.ts";
import type { Queries } from "./queries.ts";
import { Session } from "./session.ts";

/** What the worker offers from the start: all that a first result needs. */
export class Calls {
  readonly #session = new Session();
  #latest?: StepRequest;
  #workingAhead?: Promise<void>;

  ping(): void {}

  async step(request: StepRequest): Promise<Update> {
    const session = this.#session;
    const { changes, wanted, provisional } = (this.#latest = request);
    // It ends at its next pause. What it is loading must not arrive under a later text.
    await this.#workingAhead;
    session.take(request);
    const preview = changes.length > 0 ? session.preview(wanted) : undefined;
    if (!preview && !provisional) await session.inputs.load();
    const update = preview ?? session.step(wanted);
    if (update.progress === 1) return { ...update, help: await session.inputs.help() };
    // The page may be busy for a while before it asks for the next step.
    this.#workingAhead = inSlices(
      () => this.#latest === request,
      (pause) => session.workAhead(wanted, pause),
    );
    return update;
  }

  /** Gives nothing if their code cannot be fetched. */
  async queries(): Promise<(Queries & ProxyMarked) | undefined> {
    const loaded = await import("./queries.ts").catch(() => undefined);
    return loaded && proxy(new loaded.Queries(this.#session));
  }
}
