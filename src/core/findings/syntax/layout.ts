import type { Remedy } from "../observation.ts";
import {
  indentOf,
  insertAt,
  isBlankOrComment,
  lineBreakOf,
  reindent,
  replace,
} from "../rewrite.ts";
import type { RuleContext } from "../context.ts";
import { excerpt } from "../wording.ts";
import { quoteValue } from "./characters.ts";
import { lineAbove, lineParts, type Diagnostician, type LineParts } from "./scene.ts";

export const separatorContent: Diagnostician = ({ problem, subject }) => {
  if (problem.code !== "separator-content") return undefined;
  const dashes = /^-+$/.test(subject.source(problem));
  const afterDashes = subject.lines.start(subject.lines.lineAt(problem.from)) + 3;
  const gap = { from: afterDashes, to: problem.from };
  return {
    rule: "syntax",
    why: "Only a comment may follow ---",
    cause:
      "kubectl cuts the text at every line that starts with ---, and allows only a comment after the dashes.",
    remedy: dashes
      ? { label: "Use ---", edits: replace(problem, "") }
      : /^ +$/.test(subject.source(gap))
        ? { label: "Break line", edits: replace(gap, lineBreakOf(subject)) }
        : undefined,
  };
};

/** `a: note: b`, and `a: x:`. */
export const colonInValue: Diagnostician = (scene) => {
  const { problem, subject, line } = scene;
  if (problem.code !== "mapping-value-not-allowed" || problem.from < line.value.from)
    return undefined;
  const value = subject.source(line.value);
  if (!line.hasKey) return undefined;
  return {
    rule: "colon-in-text",
    span: line.value,
    why: "A colon before a space or line end makes a key",
    cause: `${excerpt(value)} has a colon before a space or the end of the line, which YAML takes as a second key on the same line.`,
    attempts: /^["']/.test(value) ? [] : [quoteValue(scene)],
  };
};

/** There `-c` may be the item `c`, or the flag `-c` with no dash before it. */
function amongArguments(line: LineParts, subject: RuleContext): boolean {
  let above = lineAbove(line.number, subject);
  while (above && !above.hasKey) above = lineAbove(above.number, subject);
  return /(args|command):/i.test(above?.text ?? "");
}

/** A line among keys that is no key itself: `name:web`, or `spec`. */
export const notAKey: Diagnostician = ({ problem, subject }) => {
  const start = problem.code === "expected-colon" ? problem.from : problem.previous?.from;
  if (start === undefined || !/^(expected-colon|mapping-value-not-allowed)$/.test(problem.code))
    return undefined;
  const line = lineParts(subject.lines.lineAt(start), subject);
  if (line.hasKey || line.value.from !== start) return undefined;
  const text = subject.source(line.value);
  const [tight] = /^[\w./-]+:(?=[^\s/])|^-(?=[^\s-])/.exec(text) ?? [];
  if (tight) {
    const mark = tight === "-" ? "dash" : "colon";
    return {
      rule: "missing-space",
      span: line.value,
      why: `The ${mark} needs a space after it`,
      cause: `${excerpt(text)} has no space after its ${mark}, so it is read as text where a key or an item belongs.`,
      attempts:
        tight === "-" && amongArguments(line, subject)
          ? []
          : [{ label: "Add space", edits: insertAt(start + tight.length, " ") }],
    };
  }
  const opensBlock =
    /^[\w./-]+$/.test(text) && indentOf(subject.lines.text(line.number + 1)) >= line.column + 1;
  return {
    rule: "syntax",
    span: line.value,
    why: "This line has no key and colon",
    cause: `${excerpt(text)} stands where a key belongs but has no colon; if it continues the text above, it needs more indentation.`,
    attempts: opensBlock ? [{ label: "Add colon", edits: insertAt(line.value.to, ":") }] : [],
  };
};

/** The last line of the block that starts on a line; with `siblings`, of its whole level. */
function blockEnd(line: LineParts, siblings: boolean, subject: RuleContext): number {
  const indent = indentOf(line.text);
  let last = line.number;
  for (let next = last + 1; next < subject.lines.count; next++) {
    const text = subject.lines.text(next);
    if (isBlankOrComment(text)) continue;
    const depth = indentOf(text);
    const ownList = line.hasKey && line.column === indent && text.startsWith("- ", indent);
    if (depth < indent || (depth === indent && !siblings && !ownList)) break;
    last = next;
  }
  return last;
}

/** The columns of the maps, or of the lists, that are still open at a line. */
function openColumns(line: LineParts, subject: RuleContext): number[] {
  const isItem = line.column > indentOf(line.text);
  const columns = new Set<number>();
  let limit = Infinity;
  for (
    let above = lineAbove(line.number, subject);
    above && limit > 0;
    above = lineAbove(above.number, subject)
  ) {
    const indent = indentOf(above.text);
    if (isItem ? above.column > indent && indent < limit : above.hasKey && above.column < limit) {
      columns.add(isItem ? indent : above.column);
    }
    limit = Math.min(limit, indent);
  }
  return [...columns];
}

/** A line that is level with no open map or list. */
export const misaligned: Diagnostician = ({ problem, subject, line }) => {
  if (
    !/^(mapping-value-not-allowed|expected-key|expected-list-item|list-item-not-allowed)$/.test(
      problem.code,
    )
  )
    return undefined;
  const above = lineAbove(line.number, subject);
  if (!above || problem.from > line.value.from) return undefined;
  const indent = indentOf(line.text);
  const span = { from: line.from + indent, to: Math.max(line.value.to, line.from + indent + 1) };

  const dash = indentOf(above.text);
  if (indent > dash && /^-[a-z]\w*:/i.test(above.text.slice(dash, dash + 100))) {
    return {
      rule: "missing-space",
      span: { from: above.from + dash, to: above.value.from },
      why: "The dash needs a space after it",
      cause: "This dash has no space after it, so it is part of a key and starts no item.",
      attempts: [{ label: "Add space", edits: insertAt(above.from + dash + 1, " ") }],
    };
  }

  const cut =
    !lineAbove(above.number, subject) && indentOf(above.text) === 0 && indent > above.column;
  if (cut && blockEnd(line, true, subject) === lineAbove(subject.lines.count, subject)?.number) {
    return {
      rule: "indentation",
      span,
      why: "The first line lost its indent",
      cause:
        "This line is indented under a first line that already has a value, as happens when a fragment is copied without the spaces before its first line.",
      attempts: [
        {
          label: "Indent first line",
          edits: insertAt(above.from, " ".repeat(indent - above.column)),
        },
      ],
    };
  }

  const columns = openColumns(line, subject).filter((column) => column !== indent);
  const nearest = [
    columns.find((column) => column < indent),
    columns.findLast((column) => column > indent),
  ].filter((column) => column !== undefined);
  const ends = new Set([
    blockEnd(line, false, subject),
    blockEnd(line, true, subject),
    line.number,
  ]);
  const attempts: Remedy[] = nearest.flatMap((column) =>
    [...ends].map((end) => ({
      label: `Indent by ${column}`,
      edits: reindent(line.number, end, column - indent, subject),
    })),
  );
  if (line.hasKey && line.text.startsWith("- ", indent) && problem.code !== "expected-list-item") {
    const from = line.from + indent;
    attempts.push({
      label: "Remove dash",
      edits: replace({ from, to: line.from + line.column }, ""),
    });
  }
  const expected =
    nearest.length > 0 ? `; the lines that it could join are at ${nearest.join(" and ")}` : "";
  const cause =
    problem.code === "mapping-value-not-allowed"
      ? `This key is indented under a line that already has a value${expected}.`
      : nearest.length > 0 && indent !== above.column && indent !== indentOf(above.text)
        ? `This line is indented by ${indent}, which lines up with nothing above it${expected}.`
        : "Keys and list items are mixed at one level of indentation here; a level holds only one of the two.";
  return {
    rule: "indentation",
    span,
    why: "Does not line up with the lines above",
    cause,
    attempts,
  };
};
