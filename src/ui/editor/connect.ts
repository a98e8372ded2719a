import { type ChangeSpec, type StateEffect, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Span } from "../../core/index.ts";
import { type Link, linkNear, type OutputName } from "../state/links.ts";
import type { Result } from "../state/result.ts";
import { reportFailedLoad, type PageState, store } from "../state/store.ts";
import { extend } from "./extensions.ts";
import { toOffset, toPosition } from "./lineBreaks.ts";
import { showLinked } from "./linked.ts";
import { loadEditingSoon } from "./loadEditing.ts";
import { outputViews } from "./outputs.ts";
import { listenForPageKeys } from "./pageKeys.ts";
import { reveal } from "./reveal.ts";
import { scrollTogether } from "./scrollTogether.ts";
import { readFromTop, sourceView, takeInSelection } from "./source.ts";
import { sourceHints } from "./sourceHints.ts";
import { resultField, showResult } from "./viewport.ts";

const OUTPUTS: readonly OutputName[] = ["stored", "converted"];
const EVERYWHERE: Span = { from: 0, to: Infinity };

/** The link of the value at the source's cursor, or of the nearest one on its line. */
function linkAtSourceCursor(result: Result, pane: OutputName): Link | undefined {
  const { state } = sourceView;
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const within = { from: toOffset(state, line.from), to: toOffset(state, line.to) };
  return linkNear(result, pane, "source", toOffset(state, head), within);
}

function linkAtOwnCursor(result: Result, pane: OutputName): Link | undefined {
  const { doc, selection } = outputViews[pane].state;
  return linkNear(result, pane, "output", selection.main.head, doc.lineAt(selection.main.head));
}

function startOfLine(doc: Text, line: number): Span {
  const { from } = doc.line(Math.min(line, doc.lines));
  return { from, to: from };
}

/** Where an output should be scrolled to when the source's cursor is on no value in view. */
function nearestInView(result: Result, pane: OutputName): Span | undefined {
  const { state, viewport } = sourceView;
  const position = isCursorInView() ? state.selection.main.head : viewport.from;
  return linkNear(result, pane, "source", toOffset(state, position), EVERYWHERE)?.output;
}

function isCursorInView(): boolean {
  const { head } = sourceView.state.selection.main;
  return sourceView.viewport.from <= head && head <= sourceView.viewport.to;
}

/** Highlights in an output what the source's cursor is on. */
function following(pane: OutputName, doc: Text, result: Result): StateEffect<unknown>[] {
  const span =
    linkAtSourceCursor(result, pane)?.output ??
    (pane === "stored" ? startOfLine(doc, store.get().line) : undefined);
  // The stored pane scrolls with the source, unless that is out of sight.
  if (pane === "stored" && sourceView.inView) return [showLinked.of(span)];
  if (sourceView.state.field(readFromTop))
    return [showLinked.of(span), EditorView.scrollIntoView(0)];
  const shown = span && isCursorInView() ? span : nearestInView(result, pane);
  return [showLinked.of(span), ...(shown ? [reveal(outputViews[pane], shown.from)] : [])];
}

function followSource(): void {
  const result = sourceView.state.field(resultField);
  if (!result || result.template) return;
  for (const pane of OUTPUTS) {
    const view = outputViews[pane];
    if (!view.hasFocus) view.dispatch({ effects: following(pane, view.state.doc, result) });
  }
}

/** Takes the source's cursor, and with it the third pane, to where an output's cursor is. */
function followOutput(pane: OutputName): void {
  const result = sourceView.state.field(resultField);
  if (!result || result.template) return;
  const view = outputViews[pane];
  const line = view.state.doc.lineAt(view.state.selection.main.head).number;
  const link = linkAtOwnCursor(result, pane);
  view.dispatch({ effects: showLinked.of(link?.output ?? startOfLine(view.state.doc, line)) });

  const { state } = sourceView;
  const span = link
    ? { from: toPosition(state, link.source.from), to: toPosition(state, link.source.to) }
    : pane === "stored" && startOfLine(state.doc, line);
  if (!span) return;
  const scroll = pane === "converted" ? [reveal(sourceView, span.from)] : [];
  sourceView.dispatch({
    selection: { anchor: span.from },
    effects: [showLinked.of(span), ...scroll],
  });
}

function draw({ result, version, reader, format }: PageState, before: Result | undefined): void {
  if (!before) takeInSelection();
  const current = result?.version === version ? result : undefined;
  // Paging the findings or answering a question must not scroll the panes back to the cursor.
  const follow =
    current?.progress === 1 &&
    !current.template &&
    (before?.version !== version ||
      before.progress < 1 ||
      before.wanted.reader !== reader ||
      before.wanted.format !== format);
  // All is measured before any pane changes, or the page would be laid out in between.
  const updates = OUTPUTS.map((pane) => {
    const view = outputViews[pane];
    const edits: ChangeSpec = result?.[`${pane}Edits`] ?? { from: 0, to: view.state.doc.length };
    const changed = view.state.update({ changes: edits, effects: showResult.of(result) });
    return { view, changed, effects: follow && following(pane, changed.newDoc, current) };
  });
  for (const { view, changed, effects } of updates) {
    view.dispatch(changed);
    // Apart, since CodeMirror clips a scroll target to the text as it was before the dispatch.
    if (effects) view.dispatch({ effects });
  }
  // Last, since the source's hints are read from the stored pane.
  if (current || !result) sourceView.dispatch({ effects: showResult.of(current) });
}

/** Goes to the line that a text was opened on, once the editor is laid out with that text. */
function revealCursor(): void {
  const { head } = sourceView.state.selection.main;
  // Near the top it is in view already, and on a small screen the whole page would scroll.
  if (sourceView.lineBlockAt(head).bottom <= sourceView.scrollDOM.clientHeight * 0.6) return;
  sourceView.dispatch({ effects: EditorView.scrollIntoView(head, { y: "center" }) });
  followSource();
}

/** Puts each result into the editors, and ties their cursors and scrolling together. */
export function connectEditors(): void {
  store.subscribe((page, previous) => {
    if (page.result !== previous.result) draw(page, previous.result);
    if (page.version !== previous.version && page.changedBy === "open") {
      requestAnimationFrame(() => setTimeout(revealCursor));
    }
    if (page.wraps !== previous.wraps) {
      import("./wrapping.ts").then(({ wrap }) => wrap(store.get().wraps), reportFailedLoad);
    }
    if (page.pane !== previous.pane) requestAnimationFrame(followSource);
  });
  loadEditingSoon();
  listenForPageKeys();
  extend(sourceView, [
    sourceHints,
    EditorView.updateListener.of(({ selectionSet, docChanged, focusChanged, view }) => {
      if (selectionSet && !docChanged) followSource();
      if (focusChanged && view.hasFocus) view.dispatch({ effects: showLinked.of(undefined) });
    }),
  ]);
  for (const pane of OUTPUTS) {
    const listener = EditorView.updateListener.of(({ selectionSet, view }) => {
      if (view.hasFocus && selectionSet) followOutput(pane);
    });
    extend(outputViews[pane], listener);
  }
  scrollTogether(sourceView, outputViews.stored, () => !store.get().result?.template);
}
