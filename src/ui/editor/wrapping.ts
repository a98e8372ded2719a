import { Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import { store } from "../state/store.ts";
import { extend } from "./extensions.ts";
import { outputViews } from "./outputs.ts";
import { inputViews, sourceView } from "./source.ts";

/** Pixels of blank space under some lines, by line number. */
type Paddings = ReadonlyMap<number, number>;

const PAIR = [sourceView, outputViews.stored] as const;
const wrapping = new Compartment();
const setPaddings = StateEffect.define<Paddings>();

const padded = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, changes, newDoc }) {
    const paddings = effects.find((effect) => effect.is(setPaddings))?.value;
    if (!paddings) return decorations.map(changes);
    const ranges = Array.from(paddings, ([line, pixels]) =>
      Decoration.line({ attributes: { style: `padding-bottom: ${pixels}px` } }).range(
        newDoc.line(line).from,
      ),
    );
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface Measured {
  /** The height of its text alone. */
  readonly height: number;
  readonly padding: number;
}

/** The lines that are drawn, by their number. */
function measuredLines(view: EditorView): Map<number, Measured> {
  const lines = new Map<number, Measured>();
  for (const element of view.contentDOM.querySelectorAll<HTMLElement>(":scope > .cm-line")) {
    const padding = parseFloat(element.style.paddingBottom) || 0;
    const height = element.getBoundingClientRect().height - padding;
    lines.set(view.state.doc.lineAt(view.posAtDOM(element)).number, { height, padding });
  }
  return lines;
}

/** Makes each line as high as the same line of the other pane, where that wraps more often. */
function lineUp(): void {
  const measured = PAIR.map(measuredLines);
  const isLineForLine = !store.get().result?.template;
  PAIR.forEach((view, side) => {
    const paddings = new Map<number, number>();
    let changed = false;
    for (const [line, { height, padding }] of measured[side] ?? []) {
      const other = measured[1 - side]?.get(line);
      const needed = other ? Math.max(Math.round(other.height - height), 0) : padding;
      if (needed > 0 && height > 0 && isLineForLine) paddings.set(line, needed);
      changed ||= (paddings.get(line) ?? 0) !== padding;
    }
    if (changed) view.dispatch({ effects: setPaddings.of(paddings) });
  });
}

let frame = 0;
const linedUp: Extension = [
  padded,
  EditorView.updateListener.of(({ geometryChanged, viewportChanged }) => {
    if (!geometryChanged && !viewportChanged) return;
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      lineUp();
    });
  }),
];

const DEEPEST_INDENT = 24;

const indents = new MatchDecorator({
  regexp: /^[ -]*[^ -]/g,
  decorate(add, from, _to, [start]) {
    const style = `--indent: ${Math.min(start.length + 1, DEEPEST_INDENT)}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

/** The rest of a wrapped line goes on under its text, so that the nesting stays readable. */
const hangingIndents = ViewPlugin.define(
  (view) => ({
    decorations: indents.createDeco(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.decorations = indents.createDeco(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** Wraps long lines in every pane, or stops doing so. */
export function wrap(wraps: boolean): void {
  for (const view of [...Object.values(inputViews), ...Object.values(outputViews)]) {
    const extension = wraps
      ? [EditorView.lineWrapping, hangingIndents, PAIR.includes(view) ? linedUp : []]
      : [];
    if (!wrapping.get(view.state)) extend(view, wrapping.of([]));
    view.dispatch({ effects: wrapping.reconfigure(extension) });
  }
}
