import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { editBetween } from "../../core/text/index.ts";
import type { Part, Preview } from "../../share/preview.ts";

const setParts = StateEffect.define<readonly Part[]>();

const partsField = StateField.define<readonly Part[]>({
  create: () => [],
  update: (parts, { effects }) => effects.find((effect) => effect.is(setParts))?.value ?? parts,
});

const TITLES: Readonly<Record<Part["state"], (reason?: string) => string>> = {
  blanked: (reason) => `Blanked: ${reason}. Click to restore it.`,
  exposed: (reason) => `Not blanked, but may be a secret: ${reason}. Click to blank it.`,
  plain: () => "Click to blank it.",
};

const marks = EditorView.decorations.compute([partsField], (state) => {
  const kinds = new Map<string, Decoration>();
  const ranges = state.field(partsField).flatMap(({ from, to, state: kind, reason }) => {
    const title = TITLES[kind](reason);
    const tagName = kind === "plain" ? "span" : "mark";
    const mark =
      kinds.get(title) ??
      Decoration.mark({ tagName, class: `part ${kind}`, attributes: { title } });
    kinds.set(title, mark);
    return from < to ? mark.range(from, to) : [];
  });
  return Decoration.set(ranges, true);
});

/** Shows the text that is sent. Only the lines in view are drawn, so any length will do. */
export function createPreviewEditor(
  parent: Element,
  label: string,
  toggle: (part: Part) => void,
): EditorView {
  const atCursor = ({ state }: EditorView): boolean => {
    const { head } = state.selection.main;
    // Parts inside another come after it.
    const part = state.field(partsField).findLast(({ from, to }) => from <= head && head <= to);
    if (part) toggle(part);
    return true;
  };
  const extensions: Extension = [
    partsField,
    marks,
    lineNumbers(),
    drawSelection(),
    EditorView.lineWrapping,
    EditorState.readOnly.of(true),
    EditorState.lineSeparator.of("\n"),
    EditorView.contentAttributes.of({
      "aria-label": label,
      tabindex: "0",
      translate: "no",
      inputmode: "none",
    }),
    keymap.of([
      { key: "Enter", run: atCursor },
      { key: "Space", run: atCursor },
    ]),
    EditorView.domEventHandlers({
      click({ target, detail }, view) {
        const element = target instanceof Element ? target.closest(".part") : null;
        // Dragging selects text, and the second click of a double click would undo the first.
        if (!element || detail > 1 || !view.state.selection.main.empty) return false;
        const start = view.posAtDOM(element);
        const isPlain = element.matches(".plain");
        const part = view.state
          .field(partsField)
          .findLast(
            ({ from, to, state }) => from <= start && start < to && isPlain === (state === "plain"),
          );
        if (part) toggle(part);
        return false;
      },
    }),
  ];
  return new EditorView({ parent, extensions });
}

/** The text keeps its scroll position, since only what differs is replaced. */
export function showPreview(view: EditorView, { text, parts }: Preview): void {
  view.dispatch({
    changes: editBetween(view.state.doc.toString(), text),
    effects: setParts.of(parts),
  });
}

/** Puts the cursor on the next part that is marked, going round. */
export function goToNextMark(view: EditorView): void {
  const marked = view.state.field(partsField).filter(({ state }) => state !== "plain");
  const next = marked.find(({ from }) => from > view.state.selection.main.head) ?? marked[0];
  if (!next) return;
  view.dispatch({
    selection: { anchor: next.from },
    effects: EditorView.scrollIntoView(next.from, { y: "center" }),
  });
  view.focus();
}
