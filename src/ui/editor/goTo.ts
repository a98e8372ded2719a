import { EditorView } from "@codemirror/view";
import { flushSync } from "react-dom";
import { documentAt } from "../state/result.ts";
import { store } from "../state/store.ts";
import { toPosition } from "./lineBreaks.ts";
import { outputViews } from "./outputs.ts";
import { reveal } from "./reveal.ts";
import { sourceView } from "./source.ts";

/** Brings the source into view, with the cursor at a position. */
export function goTo(anchor: number): void {
  flushSync(() => store.set({ pane: "source" }));
  sourceView.dispatch({
    selection: { anchor },
    effects: reveal(sourceView, anchor),
  });
  sourceView.focus();
}

/** Goes to the first character of a line, given from 0. */
export function goToLine(line: number): void {
  const { doc } = sourceView.state;
  const { from, text } = doc.line(Math.min(line + 1, doc.lines));
  goTo(from + Math.max(text.search(/\S/), 0));
}

/** Brings the document that starts at an offset to the top of the panes. */
export function goToDocument(offset: number): void {
  const position = toPosition(sourceView.state, offset);
  goTo(position);
  const toTop = (view: EditorView, at: number): void =>
    view.dispatch({ effects: EditorView.scrollIntoView(at, { y: "start", yMargin: 8 }) });
  toTop(sourceView, position);
  const { result } = store.get();
  const place = result && documentAt(result, "source", offset);
  if (place) toTop(outputViews.converted, place.converted);
}
