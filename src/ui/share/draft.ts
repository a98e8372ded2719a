import { Drafts } from "../../share/drafts.ts";
import type { Snapshot } from "../../share/snapshot.ts";
import { download } from "../controls/download.ts";
import { showAlert, store } from "../state/store.ts";
import { currentEntry } from "./entry.ts";

const SAVE_EVERY_MS = 500;
const NOT_SAVED =
  "Your draft cannot be saved: this tab's storage is full or switched off. A reload would lose your changes.";

export const drafts = new Drafts(() => sessionStorage);

let pending: Snapshot | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let failing = false;

/** Notes a snapshot as the current entry's draft. It costs nothing until it is flushed. */
export function noteDraft(snapshot: Snapshot, when: "soon" | "on-leaving"): void {
  pending = snapshot;
  if (when === "soon") timer ??= setTimeout(flushDraft, SAVE_EVERY_MS);
}

/** Must be called before the current entry changes. */
export function flushDraft(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!pending) return;
  const { draft, lesson } = currentEntry();
  const failed = !drafts.save(draft, pending, lesson ? "exercise" : "work");
  pending = undefined;
  if (failed === failing) return;
  failing = failed;
  if (failed) {
    const run = (): void => download("draft.yaml", store.get().text);
    showAlert(NOT_SAVED, { label: "Download the text", run });
  } else if (store.get().notice?.message === NOT_SAVED) store.set({ notice: undefined });
}

export function flushDraftOnLeaving(): void {
  addEventListener("pagehide", flushDraft);
  // A phone may end a hidden tab with no further event.
  document.addEventListener("visibilitychange", flushDraft);
  addEventListener("beforeunload", (event) => {
    flushDraft();
    if (failing) event.preventDefault();
  });
}
