import { insertAt, quoted, replace } from "../rewrite.ts";
import { excerpt } from "../wording.ts";
import { quoteValue } from "./characters.ts";
import { lineParts, type Diagnostician } from "./scene.ts";

/** One unquoted item of a list in brackets, with any `${NAME}` in it. */
const REST_OF_ITEM = /^(?:\$?\{[^{}\s]*\}|[^,[\]{}])*/;

/** `[ -f x ] && echo ok` and `[::1]:8080` only start like a list. */
export const bracketedText: Diagnostician = (scene) => {
  const { problem, subject, line } = scene;
  const value = subject.source(line.value);
  if (problem.from <= line.value.from || !/^\[[^[\]]*\] *[^\s,#\]}]/.test(value.slice(0, 1000)))
    return undefined;
  return {
    rule: "special-character",
    span: line.value,
    why: "A leading [ starts a list",
    cause: `A leading [ starts a list, so ${excerpt(value)} needs quotes to be text.`,
    attempts: [quoteValue(scene)],
  };
};

/** A fault between `[` and `]`, or `{` and `}`. */
export const insideBrackets: Diagnostician = (scene) => {
  const { problem, subject, line } = scene;
  const { openedAt, previous } = problem;
  const opener = subject.text.charAt(openedAt ?? -1);
  if (openedAt === undefined || !/^expected-(comma|value)$/.test(problem.code)) return undefined;
  if (opener !== "[" && opener !== "{") return undefined;
  const closer = opener === "[" ? "]" : "}";
  const found = subject.text.charAt(problem.from);
  const before = previous ? subject.source(previous) : "";

  if (found === ",") {
    return {
      rule: "syntax",
      why: "A comma with nothing before it",
      cause: "This comma has no item before it.",
      attempts: [{ label: "Remove comma", edits: replace(problem, "") }],
    };
  }
  const spansLines =
    previous !== undefined && !subject.isOneLine(previous) && !/^["']/.test(before);
  const opening = lineParts(subject.lines.lineAt(openedAt), subject);
  const leftOpen =
    problem.from === openedAt ||
    (opening.value.to > openedAt + 1 &&
      opening.number < line.number &&
      line.column <= opening.column);
  if (leftOpen) {
    return {
      rule: "syntax",
      span: { from: openedAt, to: openedAt + 1 },
      why: `This ${opener} is never closed`,
      cause: `This ${opener} has no ${closer} to close it.`,
      attempts:
        opening.value.to > openedAt + 1
          ? [
              { label: `Add ${closer}`, edits: insertAt(opening.value.to, closer) },
              // One word may as well be a password that starts with a bracket.
              ...(/[\s,"']/.test(subject.source(opening.value))
                ? []
                : [quoteValue({ ...scene, line: opening })]),
            ]
          : [],
    };
  }
  const touches = previous?.to === problem.from && !/^["'[\]{},:]/.test(before);
  if (!spansLines && (touches || problem.code === "expected-value") && /[?:{[*@%]/.test(found)) {
    const from = touches ? previous.from : problem.from;
    const item = (
      REST_OF_ITEM.exec(subject.text.slice(from, Math.min(line.to, from + 2000)))?.[0] ?? ""
    ).trimEnd();
    const span = { from, to: Math.max(from + item.length, problem.to) };
    return {
      rule: "special-character",
      span,
      why: `In brackets, ${found} needs quotes`,
      cause: `In brackets a ${found} is syntax, so ${excerpt(subject.source(span))} needs quotes.`,
      attempts: [{ label: "Quote", edits: replace(span, quoted(subject.source(span), subject)) }],
    };
  }
  if (problem.code !== "expected-comma" || !previous) return undefined;
  if (found === "]" || found === "}") {
    return {
      rule: "syntax",
      why: `${opener} is closed by ${found}`,
      cause: `This ${found} does not match the ${opener} that is still open.`,
    };
  }
  const end = spansLines
    ? lineParts(subject.lines.lineAt(previous.from), subject).value.to
    : previous.to;
  return {
    rule: "syntax",
    why: "A comma is missing",
    cause: "In brackets every item needs a comma before the next.",
    attempts: [{ label: "Add comma", edits: insertAt(end, ",") }],
  };
};
