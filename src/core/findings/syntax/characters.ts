import { doubleLoneBackslashes } from "../backslashes.ts";
import { nameOf } from "../characters.ts";
import type { Remedy } from "../observation.ts";
import { insertAt, quoted, replace } from "../rewrite.ts";
import { excerpt } from "../wording.ts";
import { tabsAsSpaces } from "./block-text.ts";
import { lineParts, type Diagnostician, type Scene } from "./scene.ts";

const MEANINGS: Readonly<Record<string, string>> = {
  "*": "starts an alias",
  "&": "starts an anchor",
  "!": "starts a tag",
  "@": "is reserved by YAML",
  "`": "is reserved by YAML",
  "%": "starts a directive",
  ">": "starts a block of folded text",
  "|": "starts a block of text",
  "?": "starts a complex key",
  "-": "starts a list item",
  ",": "separates items in brackets",
  "]": "closes a list",
  "}": "closes a map",
};

export function quoteValue({ line, subject }: Scene): Remedy {
  const text = subject.source(line.value).replace(/^“([^“”]*)”$/, "$1");
  return { label: "Quote", edits: replace(line.value, quoted(text, subject)) };
}

export const tab: Diagnostician = ({ problem, subject }) => {
  if (problem.code !== "tab") return undefined;
  const unit = /^ +(?=[^\s#])/m.exec(subject.text)?.[0].length ?? 2;
  return {
    rule: "tab",
    why: "YAML is indented with spaces only",
    cause: "There is a tab here, and YAML takes only spaces as indentation.",
    attempts: [...new Set([unit, 2, 4, 8, 0])].map((width) => tabsAsSpaces(width, subject)),
  };
};

export const controlCharacter: Diagnostician = ({ problem, subject }) => {
  if (problem.code !== "control-character") return undefined;
  const character = subject.text.charAt(problem.from);
  const colours = [...subject.text.matchAll(/\x1b\[[\d;]*[mK]/g)].flatMap(({ 0: code, index }) =>
    replace({ from: index, to: index + code.length }, ""),
  );
  const isColour = colours.some(({ from }) => from === problem.from);
  const origin = isColour
    ? ", from a terminal's colour codes"
    : character === "\0"
      ? ", as in a UTF-16 file with no byte order mark"
      : "";
  return {
    rule: "invisible-character",
    why: `Holds a ${nameOf(character)}`,
    cause: `There is a ${nameOf(character)} here${origin}, and YAML does not allow it.`,
    remedy: isColour ? { label: "Remove", edits: colours } : undefined,
  };
};

/** go-yaml's quirk, from YAML 1.1: these end a line, though no editor shows that. */
export const hiddenLineBreak: Diagnostician = ({ subject, line }) => {
  const at = line.text.search(/[\x85\u2028\u2029]/);
  if (at < 0) return undefined;
  const span = { from: line.from + at, to: line.from + at + 1 };
  return {
    rule: "invisible-character",
    span,
    why: "A hidden line break",
    cause: `There is a ${nameOf(subject.source(span))} here, which Kubernetes takes as a line break.`,
    attempts: [{ label: "Replace", edits: replace(span, " ") }],
  };
};

export const unknownAnchor: Diagnostician = (scene) => {
  const { problem, subject, context, line } = scene;
  if (problem.code !== "unknown-anchor") return undefined;
  const alias = subject.source(problem);
  const name = alias.slice(1);
  const anchorsHere = /(^|[\s[{,])&[\w-]+(\s|$)/.test(subject.text);
  const start = `${excerpt(alias)} is read as an alias, but no &${excerpt(name)} comes before it`;
  if (context.definesAnchor(name)) {
    return {
      rule: "unknown-anchor",
      why: "Its anchor is not above it in this document",
      cause: `${start} in this document; anchors do not reach across --- or backwards.`,
    };
  }
  const maybeText = !anchorsHere && line.value.from === problem.from && !line.text.includes("<<");
  return {
    rule: "unknown-anchor",
    why: "A leading * starts an alias",
    cause: `${start}. If it is meant as text, it needs quotes.`,
    attempts: maybeText ? [quoteValue(scene)] : [],
  };
};

/** Whether the fault lies in the first word of a value whose first character is syntax. */
export const specialFirstCharacter: Diagnostician = (scene) => {
  const { problem, subject, line } = scene;
  const value = subject.source(line.value);
  const first = value.charAt(0);
  const meaning = MEANINGS[first];
  const inValue = problem.from >= line.value.from && problem.from <= line.value.to;
  const inBrackets =
    problem.code.startsWith("expected") &&
    "[{".includes(subject.text[problem.openedAt ?? -1] ?? "x");
  if (!meaning || !inValue || inBrackets || (line.column === 0 && !line.hasKey)) return undefined;
  if (/^(value-does-not-fit-tag|bad-merge|anchor-contains-itself|too-)/.test(problem.code))
    return undefined;
  const isItem = first === "-" && value.length > 1;
  if (first === "-" && problem.code !== "list-item-not-allowed") return undefined;
  const isName =
    /^[&*][\w-]+\.[\w.-]+(\s|$)/.test(value) &&
    subject.text.includes(`&${value.slice(1).split(" ")[0]}`);
  if (isName) {
    return {
      rule: "syntax",
      why: "No dots in anchor names",
      cause: "Kubernetes allows only letters, digits, - and _ in the name of an anchor.",
    };
  }
  return {
    rule: "special-character",
    span: line.value,
    why: `A leading ${first} ${meaning}`,
    cause: `A leading ${first} ${meaning}, so ${excerpt(value)} needs quotes to be text${isItem ? ", or a line of its own to be a list" : ""}.`,
    attempts:
      isItem || (/^[|>][-+\d]{0,2}\s/.test(value) && first === "|") ? [] : [quoteValue(scene)],
  };
};

export const badEscape: Diagnostician = ({ problem, subject }) => {
  if (problem.code !== "bad-escape") return undefined;
  const escape = subject.source(problem);
  const base = { rule: "backslash", why: "In double quotes, \\ starts an escape" } as const;
  if (escape === "\\/") {
    const cause = "JSON allows \\/ for a slash, but Kubernetes' YAML parser does not.";
    return { ...base, cause, remedy: { label: "Write /", edits: replace(problem, "/") } };
  }
  if (/^\\ud[89a-f]/i.test(subject.text.slice(problem.from, problem.from + 4))) {
    const cause =
      "YAML has no surrogate pairs; write the character itself, or \\U and eight digits.";
    return { ...base, cause };
  }
  const from = problem.openedAt ?? problem.from;
  const end = subject.lines.span(subject.lines.lineAt(from)).to;
  const rest = subject.text.slice(from, Math.min(end, from + 10_000));
  // A path that ends in a backslash has escaped its own closing quote.
  const [source] = /^"(?:[^"\\]|\\.)*"/.exec(rest) ?? /^"[^"]*\\"/.exec(rest) ?? [];
  return {
    ...base,
    cause: `In double quotes a backslash starts an escape, and ${excerpt(escape)} is not one; a backslash that is meant as text has to be doubled.`,
    attempts: source
      ? [
          {
            label: "Double the \\",
            edits: replace({ from, to: from + source.length }, doubleLoneBackslashes(source)),
          },
        ]
      : [],
  };
};

/** A quote that is never closed runs on to the end, or to the next line's opening quote. */
export const unclosedQuote: Diagnostician = ({ problem, subject }) => {
  const { previous } = problem;
  const runsOn =
    previous?.to === problem.from &&
    /["']/.test(subject.text.charAt(previous.from)) &&
    !subject.isOneLine(previous);
  if (problem.code !== "unclosed-quote" && !runsOn) return undefined;
  const from = runsOn ? previous.from : problem.from;
  const mark = subject.text.charAt(from);
  const { value } = lineParts(subject.lines.lineAt(from), subject);
  const last = subject.text.charAt(value.to - 1);
  const curly = /[”’]/.test(last);
  const endsInBackslash = subject.source(value).endsWith('\\"');
  const closing = curly
    ? replace({ from: value.to - 1, to: value.to }, mark)
    : insertAt(value.to, mark);
  const doubled = doubleLoneBackslashes(subject.source(value));
  return {
    rule: endsInBackslash ? "backslash" : curly ? "curly-quotes" : "syntax",
    span: { from, to: Math.max(value.to, from + 1) },
    why: "This quote is never closed",
    cause: `The ${mark} here is never closed${endsInBackslash ? ', because \\" is an escape' : curly ? `, because ${last} is not a quote to YAML` : ""}.`,
    attempts:
      value.from === from
        ? [{ label: "Close quote", edits: endsInBackslash ? replace(value, doubled) : closing }]
        : [],
  };
};

/** `"x" y`, `'it's'` and `[a]-b`: the value ends sooner than it looks. */
export const textAfterClosing: Diagnostician = (scene) => {
  const { problem, subject, line } = scene;
  const value = subject.source(line.value);
  if (!/^expected-(key|list-item)$/.test(problem.code) || problem.from <= line.value.from)
    return undefined;
  if (!/^["'[{]/.test(value)) return undefined;
  const enclosed = /^(["']).*\1$/.test(value) && !value.includes("\\");
  const mark = /^["']/.test(value) ? "quote" : "bracket";
  const stray = subject.text.slice(problem.from, line.value.to);
  const remedy =
    stray === ","
      ? { label: "Remove comma", edits: replace({ from: problem.from, to: line.value.to }, "") }
      : enclosed && /\w/.test(stray.charAt(0)) && problem.previous?.to === problem.from
        ? { label: "Requote", edits: replace(line.value, quoted(value.slice(1, -1), subject)) }
        : quoteValue(scene);
  return {
    rule: "special-character",
    span: line.value,
    why: `Text follows the closing ${mark}`,
    cause: `The value ends at its first closing ${mark}, and ${excerpt(stray)} is left over.`,
    attempts: [remedy],
  };
};
