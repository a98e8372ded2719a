import { EditorView } from "@codemirror/view";
import { flushSync } from "react-dom";
import type { InputName } from "../../share/snapshot.ts";
import { documentAt } from "../state/result.ts";
import { store } from "../state/store.ts";
import { toPosition } from "./lineBreaks.ts";
import { outputViews } from "./outputs.ts";
import { reveal } from "./reveal.ts";
import { inputViews, sourceView } from "./source.ts";

function putCursor(view: EditorView, anchor: number): void {
  view.focus();
  view.dispatch({ selection: { anchor }, effects: reveal(view, anchor) });
}

/** Brings an input into view, with the cursor at an offset of its text. */
export function goTo(offset: number, input: InputName = "text"): EditorView | undefined {
  flushSync(() => store.set({ pane: "source", ...(input !== "text" && { templateInput: input }) }));
  const view = inputViews[input];
  if (view) putCursor(view, toPosition(view.state, offset));
  return view;
}

/** Shows the editor that is line for line with what was analysed, which a template is not. */
function showAnalysed(): EditorView {
  const pane = store.get().result?.template ? "stored" : "source";
  flushSync(() => store.set({ pane }));
  return pane === "source" ? sourceView : outputViews.stored;
}

/** Goes to the first character of a line, given from 0. */
export function goToLine(line: number): void {
  const view = showAnalysed();
  const { from, text } = view.state.doc.line(Math.min(line + 1, view.state.doc.lines));
  putCursor(view, from + Math.max(text.search(/\S/), 0));
}

/** Brings the document that starts at an offset, on a line, to the top of the panes. */
export function goToDocument({ offset, line }: { offset: number; line: number }): void {
  const toTop = (view: EditorView, at: number): void =>
    view.dispatch({ effects: EditorView.scrollIntoView(at, { y: "start", yMargin: 8 }) });
  goToLine(line);
  const view = showAnalysed();
  toTop(view, view.state.selection.main.head);
  const { result } = store.get();
  const place = result && documentAt(result, "source", offset);
  if (place) toTop(outputViews.converted, place.converted);
}
