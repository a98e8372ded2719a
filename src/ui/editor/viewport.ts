import { type Extension, Facet, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from "@codemirror/view";
import type { Span } from "../../core/index.ts";
import type { InputName } from "../../share/snapshot.ts";
import type { Result } from "../state/result.ts";

/** Which of the user's texts an editor holds. */
export const inputName = Facet.define<InputName, InputName>({ combine: ([name = "text"]) => name });

export const showResult = StateEffect.define<Result | undefined>();

/** The result that is about the editor's very text, if there is one yet. */
export const resultField = StateField.define<Result | undefined>({
  create: () => undefined,
  update(result, { effects, docChanged }) {
    for (const effect of effects) if (effect.is(showResult)) return effect.value;
    return docChanged ? undefined : result;
  },
});

export type Decorate = (view: EditorView, result: Result, range: Span) => Range<Decoration>[];

/**
 * Decorates only what is in view, so that the number of findings costs nothing. Between an edit
 * and its result, the last decorations move along with the text.
 */
export function inViewport(decorate: Decorate): Extension {
  return ViewPlugin.define(
    () => ({
      decorations: Decoration.none as DecorationSet,
      update({ view, state, startState, changes, viewportChanged, transactions }) {
        const result = state.field(resultField);
        if (result && (viewportChanged || result !== startState.field(resultField))) {
          const ranges = view.visibleRanges.flatMap((range) => decorate(view, result, range));
          this.decorations = Decoration.set(ranges, true);
        } else if (
          transactions.some(({ effects }) => effects.some((each) => each.is(showResult)))
        ) {
          if (!result) this.decorations = Decoration.none;
        } else {
          this.decorations = this.decorations.map(changes);
        }
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}
