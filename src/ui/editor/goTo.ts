import { EditorView } from "@codemirror/view";
import { flushSync } from "react-dom";
import { store } from "../state/store.ts";
import { sourceView } from "./source.ts";

/** Brings the source into view, with the cursor at a position. */
export function goTo(anchor: number): void {
  flushSync(() => store.set({ pane: "source" }));
  sourceView.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 96 }),
  });
  sourceView.focus();
}

/** Goes to the first character of a line, given from 0. */
export function goToLine(line: number): void {
  const { doc } = sourceView.state;
  const { from, text } = doc.line(Math.min(line + 1, doc.lines));
  goTo(from + Math.max(text.search(/\S/), 0));
}
