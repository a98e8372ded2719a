import { pointerSteps, typesAlong } from "../role/json-patch.ts";
import { childNamed, type FieldType, type Place, stringAt } from "../schema/index.ts";

/** The value of one operation, in an object that holds nothing else. */
export interface Patched {
  readonly object: Place;
  /** The value as it stands in that object. */
  readonly leaf: Place;
  /** The value as it stands in the patch. */
  readonly value: Place;
}

/**
 * Puts the value of a JSON patch's operation at its path, so that the rules of the target's kind can
 * judge it as they judge a merge patch. The steps borrow the patch's own list and map as their nodes.
 */
export function patchedBy(operation: Place, target: FieldType): Patched | undefined {
  const value = childNamed(operation, "value");
  const steps = pointerSteps(stringAt(operation.node, "path") ?? "");
  const types = typesAlong(target, steps);
  if (!value?.entry || !operation.parent || steps.length === 0) return undefined;
  if (types[steps.length] !== value.type) return undefined;
  let object: Place = value;
  let leaf: Place | undefined;
  for (const [at, name] of [...steps.entries()].reverse()) {
    const type = types[at] ?? target;
    const isList = type.kind === "list";
    const child: Place = isList
      ? { ...object, entry: undefined, index: Math.max(0, Number(name) || 0) }
      : { ...object, entry: { ...value.entry, name } };
    leaf ??= child;
    object = { ...(isList ? operation.parent : operation), type, children: [child] };
  }
  return leaf && { object, leaf, value };
}
