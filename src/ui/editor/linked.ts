import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Span } from "../../core/index.ts";

const LINE = Decoration.line({ class: "linked-line" });
const VALUE = Decoration.mark({ class: "linked-value" });

/** Highlights the value under the cursor of any pane. An empty span highlights only its line. */
export const showLinked = StateEffect.define<Span | undefined>();

function decorationsFor(doc: Text, span: Span | undefined): DecorationSet {
  if (!span || span.to > doc.length) return Decoration.none;
  const ranges: Range<Decoration>[] = [LINE.range(doc.lineAt(span.from).from)];
  if (span.to > span.from) ranges.push(VALUE.range(span.from, span.to));
  return Decoration.set(ranges, true);
}

export const linkedValue = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, changes, newDoc }) {
    for (const effect of effects) {
      if (effect.is(showLinked)) return decorationsFor(newDoc, effect.value);
    }
    return decorations.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
