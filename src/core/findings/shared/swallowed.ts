import type { Property } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { quoted, replace, spanOf, withProperties } from "../rewrite.ts";
import type { Report } from "../rule.ts";
import { describe, excerpt, fieldName } from "../wording.ts";
import { encodeBase64 } from "./base64.ts";

/** A tag or an anchor that was meant as the start of the value. */
export function swallowedBy(property: Property, place: Place, context: RuleContext): Report {
  const { node, type } = place;
  const whole = withProperties(node);
  const isQuotable =
    node.kind === "scalar" &&
    node.style === "plain" &&
    ["string", "bytes", "unknown"].includes(type.kind) &&
    context.isOneLine(whole) &&
    !context.isAliased(node);
  const what = property === node.tag ? "a tag" : "an anchor";
  const text = isQuotable ? context.source(whole) : "";
  const written = quoted(type.kind === "bytes" ? encodeBase64(text) : text, context);
  return {
    ...(isQuotable ? whole : spanOf(property)),
    place,
    why: `A leading ${property.source.charAt(0)} starts ${what}`,
    message: `${excerpt(property.source)} is read as ${what} and not as text, so ${fieldName(place)} is ${describe(node)}.`,
    outcome: node.kind === "scalar" ? { kind: "changed" } : undefined,
    fixes: isQuotable ? [{ label: "Quote", edits: replace(whole, written) }] : [],
    loss: true,
  };
}
