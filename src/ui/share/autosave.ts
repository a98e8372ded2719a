import { useSyncExternalStore } from "react";
import type { DraftRef } from "../../share/draft-ref.ts";
import type { DraftInfo } from "../../share/draft-storage.ts";
import { showAlert, store } from "../state/store.ts";
import { downloadInputs } from "./downloadInputs.ts";
import { drafts, tab } from "./tab.ts";

const SAVE_EVERY_MS = 500;
const NOT_SAVED =
  "Your text cannot be saved: this tab's storage is full or switched off. A reload would lose your changes.";

/** A text of the user's, as the list shows it. */
export interface ListedText extends DraftInfo {
  readonly atRisk: boolean;
}

let texts: readonly ListedText[] = [];
const listeners = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;
/** The drafts whose risk has been told, and the draft that was on the page then. */
let warned: { ids: readonly number[]; on?: DraftRef } = { ids: [] };

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What was typed, and the files and links that were opened. */
export const useTexts = (): readonly ListedText[] => useSyncExternalStore(subscribe, () => texts);

export function listTexts(): void {
  const { embed } = store.get();
  texts = drafts
    .list()
    .filter(({ edited, origin, size }) => size > 0 && (edited || /^(?:file|link)$/.test(origin)))
    .map((info) => ({ ...info, atRisk: !embed && drafts.isAtRisk(info.id) }));
  for (const listener of listeners) listener();
}

export function saveSoon(): void {
  timer ??= setTimeout(saveNow, SAVE_EVERY_MS);
}

export function saveNow(): void {
  clearTimeout(timer);
  timer = undefined;
  tab.save();
  listTexts();
  const { draft, notice } = store.get();
  const ids = texts.filter(({ atRisk }) => atRisk).map(({ id }) => id);
  const news = ids.find(
    (id) => !warned.ids.includes(id) || (id === draft.id && draft !== warned.on),
  );
  warned = { ids, on: draft };
  if (news !== undefined) {
    showAlert(NOT_SAVED, { label: "Download the text", run: () => downloadDraft(news) });
  } else if (ids.length === 0 && notice?.message === NOT_SAVED) store.set({ notice: undefined });
}

export function downloadDraft(id: number): void {
  tab.save();
  const draft = drafts.load(id);
  if (draft) downloadInputs("draft.yaml", draft.snapshot);
}

export function saveOnLeaving(): void {
  addEventListener("pagehide", saveNow);
  // A phone may end a hidden tab with no further event.
  document.addEventListener("visibilitychange", saveNow);
  addEventListener("beforeunload", (event) => {
    saveNow();
    if (texts.some(({ atRisk }) => atRisk)) event.preventDefault();
  });
}
