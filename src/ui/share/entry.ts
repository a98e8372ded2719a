import type { LessonPlace } from "../../share/draft-ref.ts";
import type { Entry, Host } from "../../share/tab.ts";
import { store, usePage } from "../state/store.ts";

export type { LessonPlace };

/** The address with no fragment. */
export const pageAddress = (): string => location.href.replace(/#.*/s, "");

export const useLessonPlace = (): LessonPlace | undefined => usePage((page) => page.draft.lesson);

/** An embed leaves the history alone, since that belongs to the page around it. */
export const browserHistory: Pick<Host, "entry" | "fragment" | "setEntry"> = {
  entry() {
    const state: Partial<Entry> | null = store.get().embed ? null : history.state;
    return typeof state?.draft === "number" ? { ...state, draft: state.draft } : undefined;
  },
  fragment: () => location.hash,
  setEntry(how, entry, fragment) {
    if (store.get().embed) return;
    const address = fragment === undefined ? undefined : pageAddress() + fragment;
    history[`${how}State`](entry, "", address);
  },
};
