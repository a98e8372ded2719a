import { resolvePlain } from "../../parse/index.ts";
import type { ScalarNode } from "../../parse/tree.ts";
import type { Span } from "../../text/span.ts";
import { type Fault, validate } from "../../validation/index.ts";
import type { RuleContext } from "../context.ts";
import { firstLineOf, quoted, replace } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { unitFixes } from "../shared/quantities.ts";
import { excerpt } from "../wording.ts";

/** The key, where the fault is in it or in the value as a whole; an empty value has nothing to mark. */
function markedSpan({ place, onKey }: Fault, context: RuleContext): Span {
  const { node, entry, parent, children } = place;
  const key = onKey || node.from === node.to ? entry?.key : undefined;
  return firstLineOf(key ?? (parent ? undefined : children[0]?.entry?.key) ?? node, context);
}

/** Keeps the quotes of what it replaces, and adds them where the text would not be read as text. */
function spelt(text: string, { style }: ScalarNode, context: RuleContext): string {
  const isPlain = /^[\w/][\w./-]*$/.test(text) && resolvePlain(text) === text;
  if (style === "plain" && isPlain) return text;
  return style === "single" && !/['\0-\x1f]/.test(text) ? `'${text}'` : quoted(text, context);
}

function corrections(
  { place, onKey, evident, severity }: Fault,
  context: RuleContext,
): Correction[] {
  if (!evident) return onKey ? [] : unitFixes(place, context);
  const node = onKey ? place.entry?.key : place.node;
  if (node?.kind !== "scalar" || node.tag || !context.isOneLine(node)) return [];
  const { text } = evident;
  // An anchor's value stands in other places too, where it may be right as it is.
  const sure =
    evident.sure && severity === "error" && !onKey && !place.alias && !context.isAliased(node);
  return [
    {
      label: `Change to ${excerpt(text, 30)}`,
      edits: replace(node, spelt(text, node, context)),
      sure,
      meant: sure ? { value: text } : undefined,
    },
  ];
}

/** One report for each text at fault: the server often says two things of one value. */
function reports(context: RuleContext, ofMissing: boolean): Report[] {
  const found = new Map<string, Report>();
  for (const fault of validate(context.typed).faults) {
    if (fault.isMissing !== ofMissing) continue;
    const { place, why, problem, severity } = fault;
    const span = markedSpan(fault, context);
    const identity = `${span.from} ${ofMissing ? problem : ""}`;
    if (found.has(identity)) continue;
    found.set(identity, {
      ...span,
      place,
      severity,
      failsValidation: severity !== "note",
      why,
      message: problem,
      fixes: corrections(fault, context),
    });
  }
  return [...found.values()];
}

export const invalidValue = defineRule({
  id: "invalid-value",
  summary: "The value has the right type, but the API server's validation refuses it.",
  help: "After it has decoded an object, the API server checks its names, its ranges, its allowed values and how its fields fit together. It stores nothing of an object that fails. A custom resource is checked against the schema in its CRD.",
  severity: "error",
  fallback: true,
  document: (_root, context) => reports(context, false),
});

export const missingField = defineRule({
  id: "missing-field",
  summary: "A field that the API server requires is missing or empty.",
  help: "The API server fills in its defaults first, and refuses an object that still lacks a field it needs. Patches and fragments are not judged for what they leave out. In a file that a kustomization lists this is a note, since an overlay may supply the field.",
  severity: "error",
  fallback: true,
  document: (_root, context) => reports(context, true),
});
