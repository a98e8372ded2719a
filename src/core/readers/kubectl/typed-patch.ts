import { type Place, stepsTo } from "../../schema/index.ts";
import { scalarOf } from "../json.ts";
import { itemKey } from "../list-keys.ts";
import { type Outcomes, refused } from "../outcomes.ts";
import type { Suspect } from "../survey.ts";
import { printAsSource, printPlain, printType } from "./go-printing.ts";
import { isInside, listed } from "./messages.ts";
import { selfDecoding } from "./struct-decoding.ts";
import type { Submission } from "./verb.ts";

/** Such as `.spec.containers[name="main"].args[0]`. */
function patchPath(place: Place, root: Place): string {
  return stepsTo(place, root)
    .map((step) => {
      if (step.entry) return `.${step.entry.name}`;
      const keys = step.parent?.type.listKeys;
      return (keys && itemKey(step, keys)) ?? `[${step.index}]`;
    })
    .join("");
}

/** What the patch's schema wants instead of this value. It knows less than the Go types do. */
function expected({ type, node }: Place): string | undefined {
  const hasFormat = type.kind === "time" || (type.kind === "string" && type.format !== undefined);
  if (hasFormat || (type.kind === "quantity" && type.goType)) {
    return node.kind === "scalar" ? undefined : "any scalar";
  }
  switch (type.kind) {
    case "string":
    case "bytes":
      return "string";
    case "integer":
    case "number":
      return "numeric (int or float)";
    case "boolean":
    case "list":
      return type.kind;
    case "map":
    case "object":
      return "map";

    default:
      return undefined;
  }
}

function wrongTypeError(place: Place): string {
  const wanted = expected(place);
  if (wanted === "string")
    return `expected string, got &value.valueUnstructured{Value:${printAsSource(place)}}`;
  const given = wanted?.startsWith("numeric") ? printType(place) : `&{${printPlain(place)}}`;
  return `expected ${wanted}, got ${given}`;
}

function keylessError(item: Place): string {
  const keys = item.parent?.type.listKeys ?? [];
  const isNull = scalarOf(item) === null;
  if (keys.length === 0) {
    const what = isNull ? "an explicit null" : `a ${item.node.kind} type`;
    return item.node.kind === "list"
      ? "not supported: associative list with lists as elements"
      : `associative list without keys has an element that's ${what}`;
  }
  if (isNull) return "associative list with keys may not have a null element";
  if (item.node.kind !== "map") return "associative list with keys may not have non-map elements";
  const names = keys.map(({ name }) => JSON.stringify(name)).join(" ");
  return `associative list with keys has an element that omits all key fields [${names}] (and doesn't have default values for any key fields)`;
}

function errorOf({ place, misfit }: Suspect, root: Place): string {
  if (misfit === "unknown-field") return `${patchPath(place, root)}: field not declared in schema`;
  if (misfit === "wrong-type") return `${patchPath(place, root)}: ${wrongTypeError(place)}`;
  const list = place.parent ?? root;
  const cause =
    misfit === "keyless-item"
      ? `element ${place.index}: ${keylessError(place)}`
      : `duplicate entries for key ${itemKey(place, list.type.listKeys ?? [])}`;
  return `${patchPath(list, root)}: ${cause}`;
}

/** The patch's schema has no types for a CRD's own `items`, and takes any field in some objects. */
export function isUntyped({ place, misfit }: Suspect, root: Place): boolean {
  if (selfDecoding(place, root)?.type.lenient) return true;
  const owner = place.parent?.type;
  if (misfit !== "unknown-field" || !owner) return false;
  // The server's quirk: for a patch, preserve-unknown-fields holds all the way down.
  const isUnderOpen = !owner.goType && stepsTo(place, root).some(({ parent }) => parent?.type.open);
  return isUnderOpen || owner.fields?.size === 0;
}

function breaksPatch(suspect: Suspect, root: Place): boolean {
  const { place, misfit } = suspect;
  const breaks =
    misfit === "wrong-type"
      ? expected(place) !== undefined
      : misfit === "unknown-field" || misfit === "keyless-item" || misfit === "duplicate-item";
  return breaks && !isUntyped(suspect, root);
}

/** The server gives up on a list at an item with no key, and on a map at an unknown field. */
function reached(faults: readonly Suspect[]): Suspect[] {
  const mapsLeft = new Set<Place | undefined>();
  let listLeft: Place | undefined;
  return faults.filter(({ place, misfit }) => {
    if (listLeft && place !== listLeft && isInside(place, listLeft)) return false;
    if (misfit === "keyless-item") listLeft = place.parent;
    if (misfit !== "unknown-field") return true;
    return !mapsLeft.has(place.parent) && mapsLeft.add(place.parent);
  });
}

/** Server-side apply's first step, which checks the object against OpenAPI. Gives its errors. */
export function checkPatch({ root, suspects }: Submission, outcomes: Outcomes): string | undefined {
  const faults = suspects.filter((suspect) => breaksPatch(suspect, root));
  if (faults.length === 0) return undefined;
  for (const { place, misfit } of faults) {
    outcomes.set(place, refused(scalarOf(place) === null && !place.entry ? "null" : misfit));
  }
  // The server lists a map's errors in random order; this is one of its orders.
  const errors = listed(reached(faults), (fault) => errorOf(fault, root));
  return errors.length === 1 ? errors[0] : ["errors:", ...errors].join("\n  ");
}
