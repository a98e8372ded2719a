import { yamlLanguage } from "@codemirror/lang-yaml";
import { type Range, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from "@codemirror/view";
import { highlightTree, tagHighlighter, tags } from "@lezer/highlight";
import type { Span } from "../../core/index.ts";
import { resultField } from "./viewport.ts";

// CodeMirror's own language support parses up to the viewport in tasks of 100 ms, which a large
// file cannot afford three times over. This parses only what is in view, under its parent lines.

const CLASSES = tagHighlighter([
  { tag: tags.definition(tags.propertyName), class: "code-key" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.lineComment, class: "code-comment" },
  { tag: [tags.labelName, tags.typeName, tags.keyword], class: "code-special" },
  { tag: [tags.meta, tags.special(tags.string)], class: "code-comment" },
]);

const ACTION = /\{\{.{0,500}?\}\}/g;
const MOST_LINES_BACK = 500;
const LONGEST_PARENT = 200;

const marks = new Map<string, Decoration>();

function markFor(className: string): Decoration {
  const mark = marks.get(className) ?? Decoration.mark({ class: className, inclusiveEnd: true });
  marks.set(className, mark);
  return mark;
}

/** The ever less indented lines above a position, which give what follows its context. */
function parentLines(doc: Text, position: number): string {
  const { number, from } = doc.lineAt(position);
  if (from !== position) return "";
  let parents = "";
  let indent = Infinity;
  for (let above = number - 1; above >= Math.max(1, number - MOST_LINES_BACK); above--) {
    const text = doc.line(above).text.slice(0, LONGEST_PARENT);
    const own = text.search(/\S/);
    if (own < 0 || own >= indent || text[own] === "#") continue;
    parents = `${text}\n${parents}`;
    indent = own;
    if (indent === 0) return parents;
  }
  // Where the real parents lie too far up, any will do.
  for (let depth = Math.min(indent, LONGEST_PARENT) - 1; depth >= 0 && number > 1; depth--) {
    parents = `${" ".repeat(depth)}_:\n${parents}`;
  }
  return parents;
}

function highlighted(doc: Text, { from, to }: Span): Range<Decoration>[] {
  const parents = parentLines(doc, from);
  // A template's actions are no YAML, and would throw the colours of the next lines off.
  const text = (parents + doc.sliceString(from, to)).replace(ACTION, ({ length }) =>
    " ".repeat(length),
  );
  const tree = yamlLanguage.parser.parse(text);
  const ranges: Range<Decoration>[] = [];
  const by = from - parents.length;
  const add = (start: number, end: number, className: string): void => {
    if (end > parents.length) {
      ranges.push(markFor(className).range(Math.max(start + by, from), end + by));
    }
  };
  highlightTree(tree, CLASSES, add, parents.length);
  return ranges;
}

const highlight = ({ state, visibleRanges }: EditorView): DecorationSet =>
  Decoration.set(visibleRanges.flatMap((range) => highlighted(state.doc, range)));

export const highlighting = ViewPlugin.define(
  (view) => ({
    decorations: highlight(view),
    isStale: false,
    update({ view, state, changes, viewportMoved }) {
      // What changes below the lines in view cannot change their colours.
      changes.iterChangedRanges(
        (_from, _to, start) => (this.isStale ||= start <= view.viewport.to),
      );
      // After a keystroke the colours just move along, so as not to hold up its result.
      const redo = viewportMoved || (this.isStale && state.field(resultField) !== undefined);
      this.decorations = redo ? highlight(view) : this.decorations.map(changes);
      this.isStale &&= !redo;
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
