import type { Pair } from "../parse/tree.ts";
import type { Edit, Span } from "../text/span.ts";
import type { Observation, PlaceRule } from "./observation.ts";
import {
  firstLineOf,
  indentOf,
  insertAt,
  lastLineOf,
  lineBreakOf,
  reindent,
  replace,
  spanOf,
} from "./rewrite.ts";
import type { RuleContext } from "./context.ts";
import { excerpt } from "./wording.ts";

function keyOf({ key }: Pair): string {
  return key.kind === "scalar" ? key.text : "";
}

/** Each pair of the root that starts another whole object. */
function objectStarts(pairs: readonly Pair[]): Pair[] {
  const starts: Pair[] = [];
  let seen = new Set<string>();
  for (const pair of pairs) {
    if (seen.has(keyOf(pair)) && seen.has("kind") && seen.size > 2) {
      starts.push(pair);
      seen = new Set();
    }
    seen.add(keyOf(pair));
  }
  if (!seen.has("kind") || seen.size < 2) starts.pop();
  return starts;
}

export function missingSeparators(context: RuleContext): Observation[] {
  const { root } = context.typed;
  if (root?.node.kind !== "map" || root.node.flow || root.overridden.length < 2) return [];
  const { lines } = context;
  return objectStarts(root.node.pairs).map(({ key }) => {
    let line = lines.lineAt(key.from);
    while (context.commentAt(lines.start(line - 1))) line--;
    return {
      ...spanOf(key),
      rule: "missing-separator",
      why: "No --- before this object",
      message:
        "A new object starts here with no --- above it, so every reader takes both as one: its keys override those of the object above, which is never created.",
      outcome: { kind: "dropped" },
      remedy: {
        label: "Add ---",
        edits: insertAt(lines.start(line), `---${lineBreakOf(context)}`),
      },
      loss: true,
    };
  });
}

/** kubectl's quirk: its line reader loses a last line that exactly fills its buffer. */
function lostLastLine(line: Span, context: RuleContext): Observation {
  return {
    ...spanOf(line),
    rule: "ignored-text",
    why: "kubectl loses this last line",
    message:
      "This last line has no line break and is an exact multiple of 4096 bytes long, so kubectl drops it without an error.",
    outcome: { kind: "dropped" },
    remedy: { label: "End the line", edits: insertAt(context.text.length, lineBreakOf(context)) },
    loss: true,
  };
}

/** go-yaml stops at the end of the first root node. */
export function ignoredText(context: RuleContext): Observation | undefined {
  const { ignored, root } = context.typed.parsed;
  if (!ignored) return undefined;
  if (context.typed.parsed.lostLastLine) return lostLastLine(ignored, context);
  const { lines } = context;
  const line = lines.lineAt(ignored.from);
  const first = root ? lines.lineAt(root.from) : line;
  const last = root ? lastLineOf(root, context) : line;
  const block = (root?.kind === "map" || root?.kind === "list") && !root.flow;

  let endMarker = last;
  while (endMarker <= line && !/^\.\.\.(\s|$)/.test(lines.text(endMarker))) endMarker++;
  const excess = indentOf(lines.text(first)) - indentOf(lines.text(line));
  let cause = "The document is complete before this";
  let remedy: { label: string; edits: Edit[] } | undefined;
  if (context.text.lastIndexOf("\r---", ignored.from) >= 0) {
    cause = "These lines end in a lone CR, and kubectl sees a --- only after an LF";
    const edits = [...context.text.matchAll(/\r(?!\n)/g)].flatMap(({ index }) =>
      replace({ from: index, to: index + 1 }, "\n"),
    );
    remedy = { label: "Use LF", edits };
  } else if (endMarker <= line) {
    cause = "The ... above ends the document";
    const from = lines.start(endMarker);
    if (endMarker < line)
      remedy = { label: "Use ---", edits: replace({ from, to: from + 3 }, "---") };
  } else if (block && excess > 0) {
    cause = "The first lines are indented further";
    if ((root.kind === "list") === context.text.startsWith("- ", ignored.from)) {
      remedy = { label: "Unindent", edits: reindent(first, last, -excess, context) };
    }
  } else if (line > last && context.text[ignored.from] === "{") {
    remedy = { label: "Add ---", edits: insertAt(lines.start(line), `---${lineBreakOf(context)}`) };
  }
  return {
    from: ignored.from,
    to: ignored.from + context.source(ignored).trimEnd().length,
    rule: "ignored-text",
    why: cause,
    message: `${cause}, so every reader stops there and ignores ${excerpt(context.source(ignored).trimEnd())} and all that follows, without an error.`,
    outcome: { kind: "dropped" },
    remedy,
    loss: true,
  };
}

/** Emitters fold long text at about 80 columns, so only a short first line was ended on purpose. */
const SHORT_LINE = 60;

/** A line that is indented further than the dash above it continues that item's text. */
export const swallowedItem: PlaceRule = (place, context) => {
  const { node, parent } = place;
  if (node.kind !== "scalar" || parent?.node.kind !== "list" || parent.node.flow) return;
  if (node.style !== "plain" || !node.text.includes(" -") || context.isOneLine(node)) return;
  const { lines } = context;
  const [first, last] = [lines.lineAt(node.from), lines.lineAt(node.to)];
  if (lines.text(first).length > SHORT_LINE) return;

  const column = lines.columnAt(parent.node.from);
  const onlyFlags = node.text.split(" ").every((word) => word.startsWith("--"));
  const edits: Edit[] = [];
  for (let line = first + 1; line <= last; line++) {
    const text = lines.text(line);
    if (text.trim() === "") continue;
    if (!onlyFlags && !/^ *- /.test(text)) return;
    const indent = { from: lines.start(line), to: lines.start(line) + indentOf(text) };
    edits.push(...replace(indent, " ".repeat(column) + (onlyFlags ? "- " : "")));
  }
  const cause = onlyFlags
    ? "This flag has no dash of its own before it"
    : "This dash is indented further than the one above";
  return {
    from: lines.start(first + 1) + indentOf(lines.text(first + 1)),
    to: node.to,
    rule: "swallowed-item",
    place,
    why: "Continues the text of the item above",
    message: `${cause}, so every reader stores one item, "${excerpt(node.text)}".`,
    outcome: { kind: "changed" },
    remedy: { label: "Make an item", edits },
    loss: true,
  };
};

const FILE_NAME = /\.[a-z]{2,10}$/;

/** A file's lines that are level with its name are keys beside it, and leave it empty. */
export const emptyBlock: PlaceRule = (place, context) => {
  const { node, entry, parent } = place;
  if (node.kind !== "scalar" || node.text !== "" || !entry || parent?.node.kind !== "map") return;
  if (node.style !== "literal" && node.style !== "folded") return;
  const next = parent.node.entries[place.index + 1];
  if (!next || !FILE_NAME.test(entry.name) || FILE_NAME.test(next.name)) return;
  if (context.lines.lineAt(next.key.from) !== context.lines.lineAt(node.from) + 1) return;
  return {
    ...firstLineOf(node, context),
    rule: "indentation",
    place,
    why: "The lines below are not indented into it",
    message: `The lines below ${excerpt(entry.name)} are level with it, so every reader stores it empty and takes them as keys beside it.`,
    loss: true,
  };
};
