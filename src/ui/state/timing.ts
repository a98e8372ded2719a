import { SCREENFUL_CHARACTERS } from "../../worker/protocol.ts";
import { isCurrent, type PageState } from "./store.ts";

export type Timed =
  "edit" | "visible" | "switch" | "draw" | "read-back" | "sizes" | "cards" | "gzip" | "fix-all";

/** Reports a duration that ends now. Only the latest entry of each name is kept. */
export function report(name: Timed, start: number, detail?: unknown): void {
  performance.clearMeasures(name);
  performance.measure(name, { start, detail });
}

let awaited: { name: "edit" | "switch"; since: number } | undefined;
let unseenSince: number | undefined;

/** Times an edit of any input: until the lines in view are filled, and until all is done. */
export function timeEdit(since: number): void {
  awaited = { name: "edit", since };
  unseenSince = since;
}

export function timeSwitch(): void {
  awaited ??= { name: "switch", since: performance.now() };
}

/** Ends the timings that a result, just put into the panes, was waited for by. */
export function timeDrawn(page: PageState, drawnSince: number): void {
  const { result, version } = page;
  report("draw", drawnSince);
  if (result?.version !== version) return;
  // A text that is not done yet is shown from its top.
  const fillsView =
    result.progress === 1 || (result.starts.converted.at(-1) ?? 0) >= SCREENFUL_CHARACTERS;
  if (unseenSince !== undefined && fillsView) {
    report("visible", unseenSince, { version });
    unseenSince = undefined;
  }
  if (awaited && isCurrent(page)) {
    report(awaited.name, awaited.since, { version });
    awaited = undefined;
  }
}
