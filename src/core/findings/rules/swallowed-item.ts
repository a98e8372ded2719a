import type { Place } from "../../schema/types.ts";
import type { Edit } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { indentOf, replace } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { excerpt } from "../wording.ts";

/** Emitters fold long text at about 80 columns, so only a short first line was ended on purpose. */
const SHORT_LINE = 60;

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, parent, index } = place;
  if (node.kind !== "scalar" || node.to - node.from === node.text.length) return undefined;
  if (parent?.node.kind !== "list" || parent.node.flow || !node.text.includes(" -"))
    return undefined;
  const { lines } = context;
  const [first, last] = [lines.lineAt(node.from), lines.lineAt(node.to)];
  if (first === last || lines.text(first).length > SHORT_LINE) return undefined;
  // What follows -c is a script, in which a lone dash is at home.
  const before = parent.children[index - 1]?.node;
  const isScript = before?.kind === "scalar" && /^-[a-z]{0,3}c$/.test(before.text);
  if (isScript && /\S \S/.test(context.text.slice(node.from, lines.span(first).to)))
    return undefined;

  const column = lines.columnAt(parent.node.from);
  const onlyFlags = node.text.split(" ").every((word) => word.startsWith("--"));
  const edits: Edit[] = [];
  for (let line = first + 1; line <= last; line++) {
    const text = lines.text(line);
    if (text.trim() === "") continue;
    if (!onlyFlags && !/^ *- /.test(text)) return undefined;
    const indent = { from: lines.start(line), to: lines.start(line) + indentOf(text) };
    edits.push(...replace(indent, " ".repeat(column) + (onlyFlags ? "- " : "")));
  }
  const cause = onlyFlags
    ? "This flag has no dash of its own before it"
    : "This dash is indented further than the one above";
  return {
    from: lines.start(first + 1) + indentOf(lines.text(first + 1)),
    to: node.to,
    place,
    why: "Continues the text of the item above",
    message: `${cause}, so the lines are one item, "${excerpt(node.text)}".`,
    outcome: { kind: "changed" },
    fixes: [{ label: "Make an item", edits }],
    loss: true,
  };
}

export const swallowedItem = defineRule({
  id: "swallowed-item",
  summary: "A line that was meant as a list item becomes part of the text of the item above.",
  help: "A line that is indented further than the dash above it continues that item's text, even if it starts with a dash. Line the dashes up.",
  severity: "warning",
  places: [{ is: ["plain"], under: "list", check }],
});
