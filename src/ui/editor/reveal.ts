import type { StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const WIDEST_MARGIN = 96;

/** Scrolls to a position, with as many lines around it as the editor and the window have room for. */
export function reveal(view: EditorView, position: number): StateEffect<unknown> {
  const room = Math.min(view.scrollDOM.clientHeight, innerHeight);
  return EditorView.scrollIntoView(position, { yMargin: Math.min(WIDEST_MARGIN, room / 6) });
}

/** A pane that only follows the cursor scrolls itself, and leaves the page where it is. */
export const scrollsAlone = EditorView.scrollHandler.of((view) => {
  const { scrollX, scrollY } = window;
  if (!view.hasFocus) queueMicrotask(() => scrollTo(scrollX, scrollY));
  return false;
});
