import { resolveUnder, type Scalar } from "../parse/index.ts";
import type { PlaceRule } from "./observation.ts";
import { rewriteAs, spanOf } from "./rewrite.ts";
import { describe, excerpt } from "./wording.ts";

/** Text that starts otherwise is a string in every YAML. */
const MAY_BE_TYPED = /^[-+.]?\d[\w.:+ -]*$/;
const PLAIN_EVERYWHERE = /^(true|false|0|-?[1-9]\d*|-?(0|[1-9]\d*)\.\d+)$/;

function agrees(ours: Scalar, theirs: Scalar | Date): boolean {
  const numeric = (value: unknown): boolean =>
    typeof value === "number" || typeof value === "bigint";
  return numeric(ours) && numeric(theirs) ? Number(ours) === Number(theirs) : ours === theirs;
}

function describeTheirs(value: Scalar | Date): string {
  if (value instanceof Date) return "a date";
  return typeof value === "string" ? "text" : `the number ${value}`;
}

/** Kubernetes reads it as meant, but a tool that touches the file on the way may not. */
export const otherTools: PlaceRule = (place, context) => {
  const { node, type } = place;
  if (node.kind !== "scalar" || node.style !== "plain" || node.tag || node.value === null) return;
  const { text, value } = node;
  if (typeof value === "string" ? !MAY_BE_TYPED.test(text) : PLAIN_EVERYWHERE.test(text)) return;
  // Kubernetes' own documentation writes modes in octal, and a time field is meant as a date.
  if (type.fileMode || type.kind === "time") return;

  for (const version of ["1.1", "1.2"] as const) {
    const theirs = resolveUnder(text, version);
    if (agrees(value, theirs)) continue;
    const label = typeof value === "string" ? "Quote" : `Write ${value}`;
    return {
      ...spanOf(node),
      rule: "other-tools",
      severity: "note",
      place,
      why: `YAML ${version} tools read ${describeTheirs(theirs)}`,
      message: `Kubernetes reads ${excerpt(text)} as ${describe(node)}, but tools that follow YAML ${version} read it as ${describeTheirs(theirs)}.`,
      remedy: { label, edits: rewriteAs(label, value, place, context).edits },
    };
  }
  return undefined;
};
