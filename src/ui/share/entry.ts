import { useSyncExternalStore } from "react";
import { isLink } from "../../share/link.ts";

export interface LessonPlace {
  readonly id: string;
  readonly step: number;
}

/** What the page keeps in an entry of the browser's history. None of it is the user's text. */
export interface Entry {
  /** The id of its draft, which need not have been saved yet. */
  readonly draft: number;
  readonly lesson?: LessonPlace;
}

let current: Entry = { draft: 0 };
let lastId = 0;
const listeners = new Set<() => void>();

export const currentEntry = (): Entry => current;

export const newDraftId = (): number => (lastId = Math.max(Date.now(), lastId + 1));

/** The address with no fragment. */
export const pageAddress = (): string => location.href.replace(/#.*/s, "");

/** What the history holds for this entry, if the page has been here before. */
export function storedEntry(): Entry | undefined {
  const state: Partial<Entry> | null = history.state;
  return typeof state?.draft === "number" ? { ...state, draft: state.draft } : undefined;
}

export function setEntry(entry: Entry, how: "replace" | "push" = "replace", fragment = ""): void {
  if (how === "push") history.pushState(entry, "", pageAddress() + fragment);
  else history.replaceState(entry, "");
  current = entry;
  for (const listener of listeners) listener();
}

export function clearLink(): void {
  if (isLink(location.hash.slice(0, 20))) history.replaceState(current, "", pageAddress());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLessonPlace = (): LessonPlace | undefined =>
  useSyncExternalStore(subscribe, () => current.lesson);
