import type { Range } from "@codemirror/state";
import { Decoration, WidgetType } from "@codemirror/view";
import { MARK_KINDS } from "../../core/index.ts";
import { firstLine } from "../../core/text/index.ts";
import { documentsIn, eachRecord } from "../state/result.ts";
import { inViewport } from "./viewport.ts";

type MarkKind = (typeof MARK_KINDS)[number];

export const MARK = { kind: 0, sourceFrom: 3, sourceTo: 4, size: 5 } as const;
export const LONGEST_HINT = 40;

export const WORDS: Readonly<Record<Exclude<MarkKind, "changed">, string>> = {
  refused: "✕ refused",
  dropped: "▲ dropped",
  overridden: "▲ overridden",
  ignored: "▲ ignored",
};

class Hint extends WidgetType {
  readonly kind: MarkKind;
  readonly text: string;

  constructor(kind: MarkKind, text: string) {
    super();
    this.kind = kind;
    this.text = text;
  }

  override eq(other: Hint): boolean {
    return other.kind === this.kind && other.text === this.text;
  }

  toDOM(): HTMLElement {
    const hint = document.createElement("span");
    hint.className = `hint ${this.kind}-hint`;
    hint.textContent = this.text;
    return hint;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

function writtenHint(text: string, from: number, to: number): string {
  if (from === to) return "left empty, so null";
  const start = firstLine(text.slice(from, Math.min(to, from + LONGEST_HINT)));
  return `≠ ${start}${start.length < to - from ? "…" : ""}`;
}

const MARKS = MARK_KINDS.map((kind) => Decoration.mark({ class: `mark ${kind}-mark` }));
const UNREAD = Decoration.widget({
  widget: new Hint("refused", "✕ this document cannot be read"),
  side: 1,
});

/** Marks what is not stored as written, each with what was written or with what happened. */
export const storedMarks = inViewport(({ state: { doc } }, result, range) => {
  const ranges: Range<Decoration>[] = [];
  for (const { document, source, stored } of documentsIn(result, "stored", range)) {
    if (document.brokenAt !== undefined) {
      const line = doc.line(Math.min(doc.lineAt(stored).number + document.brokenAt, doc.lines));
      if (range.from <= line.to && line.to <= range.to) ranges.push(UNREAD.range(line.to));
    }
    eachRecord(document.stored.marks, MARK.size, stored, range, ({ from, to }, field) => {
      const kind = MARK_KINDS[field(MARK.kind)];
      const mark = MARKS[field(MARK.kind)];
      if (!kind || !mark) return;
      if (from < to) ranges.push(mark.range(from, to));
      if (kind === "changed" && !document.fresh) return;
      const text =
        kind === "changed"
          ? writtenHint(result.text, source + field(MARK.sourceFrom), source + field(MARK.sourceTo))
          : WORDS[kind];
      ranges.push(Decoration.widget({ widget: new Hint(kind, text), side: 1 }).range(to));
    });
  }
  return ranges;
});
