import type { Place } from "../schema/types.ts";
import type { PlaceRule } from "./observation.ts";
import { quoted, replace } from "./rewrite.ts";
import { excerpt, fieldName, listOf } from "./wording.ts";

const namesIn = (place: Place | undefined): string[] =>
  place?.children.map(({ entry }) => entry?.name ?? "") ?? [];

/** `- name: A` and then `- value: b`: the second dash cuts one item in two. */
export const strayDash: PlaceRule = (place, context) => {
  const { node, type, parent, index } = place;
  if (node.kind !== "map" || node.flow || index === 0 || !type.required || place.alias) return;
  if (parent?.node.kind !== "list" || context.text.slice(node.from - 2, node.from) !== "- ") return;
  const own = namesIn(place);
  const missing = type.required.filter((name) => !own.includes(name));
  if (missing.length === 0) return;
  const above = parent.children[index - 1];
  const theirs = new Set(namesIn(above));
  if (!missing.every((name) => theirs.has(name)) || own.some((name) => theirs.has(name))) return;
  const dash = { from: node.from - 2, to: node.from - 1 };
  const { lines } = context;
  const isLevel =
    above?.node.kind === "map" &&
    !above.node.flow &&
    !above.alias &&
    lines.columnAt(above.node.from) === lines.columnAt(node.from);
  return {
    ...dash,
    rule: "stray-dash",
    place,
    why: "This dash starts another item",
    message: `This dash starts another item, so ${fieldName(place)} has no ${listOf(missing)} and the item above has no ${excerpt(listOf(own))}.`,
    remedy: isLevel ? { label: "Remove dash", edits: replace(dash, " ") } : undefined,
  };
};

/** `[--ports=80,443]` is two arguments. */
export const commaInArgument: PlaceRule = (place, context) => {
  const { node, parent, index } = place;
  if (node.kind !== "scalar" || node.style !== "plain" || context.text[node.to] !== ",") return;
  if (
    parent?.node.kind !== "list" ||
    !parent.node.flow ||
    !/^-[^=]+=./.test(node.text) ||
    place.alias
  )
    return;
  let { to } = node;
  for (let at = index + 1; ; at++) {
    const next = parent.node.items[at];
    if (
      next?.kind !== "scalar" ||
      next.style !== "plain" ||
      next.from !== to + 1 ||
      next.text.startsWith("-")
    )
      break;
    to = next.to;
  }
  if (to === node.to) return;
  const span = { from: node.from, to };
  const whole = context.source(span);
  return {
    ...span,
    rule: "special-character",
    place,
    why: "In brackets, a comma ends the item",
    message: `In brackets a comma ends the item, so every reader cuts ${excerpt(whole)} into several arguments; if that is meant, put a space after the comma.`,
    outcome: { kind: "changed" },
    remedy: { label: "Quote", edits: replace(span, quoted(whole, context)) },
    loss: true,
  };
};
