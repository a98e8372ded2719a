import { type Fix, shift } from "../../core/index.ts";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { editInput } from "../editor/source.ts";
import { reportFailedLoad, showNotice, store } from "../state/store.ts";

export const MOVED_ON = "The text changed before the fix was ready, so nothing was done.";

/** Applies one of a finding's fixes, if the text is still the version it was made for. */
export function applyFix(fix: Fix, { offset, cause }: PlacedFinding, version: number): void {
  if (store.get().version !== version) return showNotice(MOVED_ON);
  editInput(
    fix.edits.map((edit) => shift(edit, offset)),
    cause?.input,
  );
}

export function fixAll(): void {
  const since = performance.now();
  import("./fixAll.ts").then((loaded) => loaded.fixAll(since), reportFailedLoad);
}

export function wrapInConfigMap(): void {
  import("./fixAll.ts").then((loaded) => loaded.wrapInConfigMap(), reportFailedLoad);
}
