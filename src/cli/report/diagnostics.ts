import { Lines, type Severity, shift, type Span } from "../../core/index.ts";
import { fixesOf, fixLinesOf } from "./fix-lines.ts";
import { Mask } from "./mask.ts";
import type { FixLine, Remark } from "./remarks.ts";

/** A remark as it may stand in a public log. Lines and columns count from 1. */
export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  /** Just past the last character. */
  readonly endColumn: number;
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  /** Its first line, or the part of it nearby, in three pieces around the marked text. */
  readonly excerpt: readonly [before: string, marked: string, after: string];
  readonly fixLines: readonly FixLine[];
}

/** How much of a long line is shown on each side of the marked text, and of that text. */
const REACH = 80;

/** Places remarks in their file and masks whatever Share would blank. */
export async function diagnose(
  file: string,
  text: string,
  remarks: readonly Remark[],
  secrets: readonly Span[] = [],
): Promise<Diagnostic[]> {
  if (remarks.length === 0) return [];
  const { disjoint, findSecrets } = await import("../../core/secrets/index.ts");
  // A text that is too large has only the remark that says so, which shows none of it.
  const showsText = remarks.some(({ to, document }) => to > 0 || document);
  const mask = new Mask(
    text,
    showsText ? disjoint([...findSecrets(text), ...secrets]) : [{ from: 0, to: text.length }],
  );
  const lines = new Lines(showsText ? text : "");
  return remarks.map((remark) => {
    const [line, endLine] = [lines.lineAt(remark.from), lines.lineAt(remark.to)];
    const isMasked = showsText && mayReveal(remark, text, lines, mask);
    const message = isMasked ? remark.withoutValues : remark.message;
    return {
      file,
      line: line + 1,
      column: lines.columnAt(remark.from) + 1,
      endLine: endLine + 1,
      endColumn: lines.columnAt(remark.to) + 1,
      rule: remark.rule,
      severity: remark.severity,
      message: remark.advice ? `${message.replace(/(?<![.?!])$/, ".")} ${remark.advice}` : message,
      excerpt: excerptOf(remark, lines.span(line), mask),
      fixLines: fixLinesOf(remark, isMasked),
    };
  });
}

/** Messages quote a value and what it became, and previews quote the lines that a fix changes. */
function mayReveal(remark: Remark, text: string, lines: Lines, mask: Mask): boolean {
  const { document = { from: 0, to: text.length } } = remark;
  if (!mask.touches(document)) return false;
  const edits = fixesOf(remark).flatMap((fix) =>
    fix.edits.map((edit) => shift(edit, document.from)),
  );
  const wholeLines = ({ from, to }: Span): Span => ({
    from: lines.start(lines.lineAt(from)),
    to: lines.span(lines.lineAt(to)).to,
  });
  if ([remark, ...edits].some((span) => mask.touches(wholeLines(span)))) return true;
  // An alias, or a `<<` of one, brings in a value that is written somewhere else.
  const { from, to } = wholeLines(remark);
  const nearby = text.slice(Math.max(from, remark.from - REACH), Math.min(to, remark.to + REACH));
  if (/(?:^|[\s[{,])\*[\w-]/.test(nearby)) return true;
  const said = [remark.message, ...fixLinesOf(remark, false).map((line) => line.text)];
  return mask.isQuotedIn(said.join(" "), document);
}

function excerptOf(remark: Span, line: Span, mask: Mask): Diagnostic["excerpt"] {
  const from = Math.max(line.from, remark.from - REACH);
  const markFrom = Math.max(from, mask.startAround(Math.min(remark.from, line.to)));
  const markTo = Math.min(remark.to, line.to, markFrom + REACH);
  const to = Math.min(line.to, markTo + REACH);
  return [
    (from > line.from ? "…" : "") + mask.slice({ from, to: markFrom }),
    mask.slice({ from: markFrom, to: markTo }, from),
    mask.slice({ from: markTo, to }, from) + (to < line.to ? "…" : ""),
  ];
}
