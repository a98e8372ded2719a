import type { ContentNode } from "../parse/tree.ts";
import { itemsOf, nodeAt, stringAt } from "../schema/nodes.ts";
import { STRING, UNKNOWN } from "../schema/plain-types.ts";
import type { FileContext } from "./types.ts";
import type { FieldType } from "../schema/types.ts";

export function isJsonPatch(root: ContentNode, { listedAs }: FileContext): boolean {
  const items = itemsOf(root);
  if (listedAs === "patch") return items.some((item) => nodeAt(item, "op"));
  return items.length > 0 && items.every((item) => nodeAt(item, "op") && nodeAt(item, "path"));
}

export const changesKind = (patch: ContentNode): boolean =>
  itemsOf(patch).some((item) => /^\/(?:kind|apiVersion)$/.test(stringAt(item, "path") ?? ""));

/** The steps of a JSON pointer, unescaped as RFC 6901 says. */
export const pointerSteps = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

/** The type at the start of a pointer and after each step, for as long as the schema knows it. */
export function typesAlong(target: FieldType, steps: readonly string[]): FieldType[] {
  const types = [target];
  for (const step of steps) {
    const type = types.at(-1);
    const next = type?.kind === "object" ? type.fields?.get(step) : type?.element;
    if (!next) break;
    types.push(next);
  }
  return types;
}

/** One operation of a JSON patch, whose `value` has the type that its `path` leads to. */
export function operationType(operation: ContentNode, target: FieldType): FieldType {
  const steps = pointerSteps(stringAt(operation, "path") ?? "");
  const isWritten = /^(?:add|replace)$/.test(stringAt(operation, "op") ?? "");
  const value = isWritten && steps.length > 0 ? typesAlong(target, steps)[steps.length] : undefined;
  const fields = { op: STRING, path: STRING, from: STRING, value: value ?? UNKNOWN };
  return { kind: "object", fields: new Map(Object.entries(fields)), open: true };
}
