import { proxy, type ProxyMarked } from "comlink";
import type { StepRequest, Update } from "./protocol.ts";
import type { Queries } from "./queries.ts";
import { Session } from "./session.ts";

/** What the worker offers from the start: all that a first result needs. */
export class Calls {
  readonly #session = new Session();

  ping(): void {}

  async step(request: StepRequest): Promise<Update> {
    const session = this.#session;
    const { inputs } = session;
    session.take(request);
    const preview = request.changes.length > 0 && session.preview(request.wanted);
    if (preview) {
      // The page is still busy with the paste, and asks for the next step only after that.
      setTimeout(() => inputs.stream.documents[0] && inputs.stream.role(0));
      return preview;
    }
    if (!request.provisional) await inputs.load();
    const update = session.step(request.wanted);
    return update.progress < 1 ? update : { ...update, help: await inputs.help() };
  }

  /** Gives nothing if their code cannot be fetched. */
  async queries(): Promise<(Queries & ProxyMarked) | undefined> {
    const loaded = await import("./queries.ts").catch(() => undefined);
    return loaded && proxy(new loaded.Queries(this.#session));
  }
}
