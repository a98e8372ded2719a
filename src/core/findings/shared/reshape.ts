import type { ScalarNode } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import type { Edit } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { insertAt, lastLineOf, lineBreakOf, quoted, reindent, replace } from "../rewrite.ts";
import type { Correction } from "../rule.ts";

const isNameAndValue = ({ fields }: Place["type"]): boolean =>
  fields !== undefined && fields.has("name") && fields.has("value");

function nameAndValue(
  name: string,
  value: string,
  flow: boolean,
  indent: number,
  context: RuleContext,
): string {
  const written = quoted(value, context);
  if (flow) return `{"name": ${JSON.stringify(name)}, "value": ${written}}`;
  const bare = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z_][\w.-]*$/i.test(name);
  return `name: ${bare ? name : quoted(name, context)}${lineBreakOf(context)}${" ".repeat(indent)}value: ${written}`;
}

/** `env` written as a map, as Compose and most CI files have it. */
function asNamesAndValues({ node, children }: Place, context: RuleContext): Edit[] | undefined {
  if (node.kind !== "map" || children.length === 0 || children.length !== node.pairs.length)
    return undefined;
  const edits: Edit[] = [];
  for (const { entry, node: value, alias } of children) {
    if (!entry || alias || value.kind !== "scalar" || value.anchor) return undefined;
    const span = { from: entry.key.from, to: value.to };
    if (!context.isOneLine(span)) return undefined;
    const indent = context.lines.columnAt(span.from) + 2;
    const item = nameAndValue(entry.keyText, value.text, node.flow, indent, context);
    edits.push(...replace(span, node.flow ? item : `- ${item}`));
  }
  if (!node.flow) return edits;
  const [open, close] = [node.from, node.to - 1];
  return [
    { from: open, to: open + 1, insert: "[" },
    ...edits,
    { from: close, to: node.to, insert: "]" },
  ];
}

/** One item written without its dash or brackets, or a map where a list of names and values belongs. */
function asList(place: Place, context: RuleContext): Edit[] | undefined {
  const { node, type, overridden } = place;
  const { element } = type;
  if (!element || node.kind === "list" || overridden.length > 0) return undefined;
  if (node.kind === "scalar") {
    const isOneWord = element.kind === "string" && /^[^\s,]+$/.test(node.text);
    if (!isOneWord || node.style === "literal" || node.style === "folded") return undefined;
    return replace(node, `[${quoted(node.text, context)}]`);
  }
  if (!node.entries.every(({ name }) => element.fields?.has(name)))
    return isNameAndValue(element) ? asNamesAndValues(place, context) : undefined;
  if (node.flow) return undefined;
  const rest = reindent(context.lines.lineAt(node.from) + 1, lastLineOf(node, context), 2, context);
  return [...insertAt(node.from, "- "), ...rest];
}

/** `replicas 3` as the only line of a map, or `- A=b` as an item of `env`. */
function asObject(
  { type, parent }: Place,
  node: ScalarNode,
  context: RuleContext,
): Correction | undefined {
  if (!context.isOneLine(node)) return undefined;
  const [, field = ""] = /^(\w+) +[^\s:=]/.exec(node.text) ?? [];
  if (node.style === "plain" && type.fields?.has(field))
    return { label: "Add colon", edits: insertAt(node.from + field.length, ":") };
  const [, name, value = ""] = /^([\w.-]+)=(.*)$/.exec(node.text) ?? [];
  if (name === undefined || !isNameAndValue(type) || parent?.node.kind !== "list") return undefined;
  const item = nameAndValue(
    name,
    value,
    parent.node.flow,
    context.lines.columnAt(node.from),
    context,
  );
  return { label: "Use name and value", edits: replace(node, item) };
}

/** A way to write a value in the shape that its field needs. */
export function reshape(place: Place, context: RuleContext): Correction | undefined {
  const { node, type } = place;
  if (node.anchor || node.tag) return undefined;
  if (type.kind === "list") return { label: "Make a list", edits: asList(place, context) };
  return node.kind === "scalar" ? asObject(place, node, context) : undefined;
}
