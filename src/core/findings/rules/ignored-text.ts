import type { Place } from "../../schema/types.ts";
import type { Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import {
  indentOf,
  insertAt,
  lastLineOf,
  lineBreakOf,
  reindent,
  replace,
  spanOf,
} from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { reindentations } from "../syntax/reindent.ts";
import { excerpt } from "../wording.ts";

/** kubectl's quirk: its line reader loses a last line that exactly fills its buffer. */
function lostLastLine(line: Span, context: RuleContext): Report {
  return {
    ...spanOf(line),
    why: "kubectl loses this last line",
    message:
      "This last line has no line break and is an exact multiple of 4096 bytes long, so kubectl drops it without an error.",
    outcome: { kind: "dropped" },
    fixes: [{ label: "End the line", edits: insertAt(context.text.length, lineBreakOf(context)) }],
    loss: true,
  };
}

/** go-yaml stops at the end of the first root node. */
function causeOf(ignored: Span, context: RuleContext): [cause: string, fixes: Correction[]] {
  const { lines, text } = context;
  const { root } = context.typed.parsed;
  if (text.lastIndexOf("\r---", ignored.from) >= 0) {
    const edits = [...text.matchAll(/\r(?!\n)/g)].flatMap(({ index }) =>
      replace({ from: index, to: index + 1 }, "\n"),
    );
    const cause = "These lines end in a lone CR, and kubectl sees a --- only after an LF";
    return [cause, [{ label: "Use LF", edits }]];
  }
  const line = lines.lineAt(ignored.from);
  const first = root ? lines.lineAt(root.from) : line;
  const last = root ? lastLineOf(root, context) : line;
  let endMarker = last;
  while (endMarker <= line && !/^\.\.\.(\s|$)/.test(lines.text(endMarker))) endMarker++;
  if (endMarker <= line) {
    const from = lines.start(endMarker);
    const edits = endMarker < line ? replace({ from, to: from + 3 }, "---") : [];
    return ["The ... above ends the document", [{ label: "Use ---", edits }]];
  }
  const excess = indentOf(lines.text(first)) - indentOf(lines.text(line));
  if ((root?.kind === "map" || root?.kind === "list") && !root.flow && excess > 0) {
    const ofOneLine = reindentations([first, line], line, context);
    const isSameKind = (root.kind === "list") === text.startsWith("- ", ignored.from);
    const edits = isSameKind ? reindent(first, last, -excess, context) : [];
    const fixes = ofOneLine.length > 0 ? ofOneLine : [{ label: "Unindent", edits }];
    return ["The first lines are indented further", fixes];
  }
  const isNextObject = line > last && text[ignored.from] === "{";
  const edits = isNextObject ? insertAt(lines.start(line), `---${lineBreakOf(context)}`) : [];
  return ["The document is complete before this", [{ label: "Add ---", edits }]];
}

function check(_: Place | undefined, context: RuleContext): Report | undefined {
  const { ignored, lostLastLine: isLastLine } = context.typed.parsed;
  if (!ignored) return undefined;
  if (isLastLine) return lostLastLine(ignored, context);
  const [cause, fixes] = causeOf(ignored, context);
  const { role, kind } = context.typed;
  const written = context.source(ignored).trimEnd();
  return {
    from: ignored.from,
    to: ignored.from + written.length,
    severity: role === "manifest" && kind === undefined ? "error" : undefined,
    why: cause,
    message: `${cause}, so kubectl stops there and ignores ${excerpt(written)} and all that follows, without an error.`,
    outcome: { kind: "dropped" },
    fixes,
    loss: true,
  };
}

export const ignoredText = defineRule({
  id: "ignored-text",
  summary: "Kubernetes stops reading the document before this text.",
  help: "Kubernetes reads only the first root value of a document, and gives no error for what follows over-indented first lines, a closed { } or a ... line. Line the first lines up with the rest, or start a new document with ---.",
  severity: "warning",
  hiddenCause: true,
  document: check,
  emptyDocument: (context) => check(undefined, context),
});
