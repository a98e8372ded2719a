import { type FieldType, fieldPath, type Place, stepsTo } from "../../schema/index.ts";
import { NOT_A_QUANTITY } from "../formats/quantity.ts";
import { jsonKind, nameOf, scalarOf, sentJson, sentValue } from "../json.ts";
import { textError } from "../misfit.ts";
import { changed, type Outcomes, refuseAll } from "../outcomes.ts";
import type { Suspect } from "../survey.ts";
import type { Misfit } from "../types.ts";
import { unknownFields } from "./messages.ts";

const UNDECODABLE = new Set<Misfit>(["wrong-type", "fraction", "out-of-range", "bad-text"]);

export const isUndecodable = ({ misfit }: Suspect): boolean => UNDECODABLE.has(misfit);

/** A type with an UnmarshalJSON of its own, whose error ends the decoding at once. */
const decodesItself = ({ kind, lenient }: FieldType): boolean =>
  kind === "quantity" || kind === "time" || kind === "int-or-string" || lenient === true;

/** The outermost place below `top`, on the way down to this one, that decodes itself. */
export function selfDecoding(place: Place, top: Place): Place | undefined {
  let outermost: Place | undefined;
  for (let step = place; step.parent && step !== top; step = step.parent) {
    if (decodesItself(step.type)) outermost = step;
  }
  return outermost;
}

function isByte(place: Place): boolean {
  const value = sentValue(place);
  return value === null || (typeof value === "bigint" && BigInt.asUintN(8, value) === value);
}

/** encoding/json's quirk: a list of small numbers is as good as base64. */
const isByteList = ({ type, node, children }: Place): boolean =>
  type.kind === "bytes" && node.kind === "list" && children.every(isByte);

/** The value and the Go type that the error names. */
function mismatchOf({ place, misfit }: Suspect): [value: string, goType: string | undefined] {
  const { kind, goType } = place.type;
  const item =
    kind === "bytes" && place.node.kind === "list" && place.children.find((each) => !isByte(each));
  const subject = item || place;
  const showsNumber = jsonKind(subject) === "number" && (item || misfit !== "wrong-type");
  const target = item
    ? "uint8"
    : kind === "int-or-string"
      ? "int32"
      : kind === "time"
        ? "string"
        : goType;
  return [showsNumber ? `number ${sentJson(subject)}` : jsonKind(subject), target];
}

/** encoding/json's error for one value, when the decoding began at `top`. */
export function unmarshalError(fault: Suspect, top: Place, topStruct?: string): string {
  const { place } = fault;
  const value = scalarOf(place);
  const ownWords = typeof value === "string" ? textError(value, place.type) : undefined;
  if (ownWords) return ownWords;
  if (place.type.kind === "quantity") return NOT_A_QUANTITY;
  if (place.type.goType === "v1.JSONSchemaPropsOrBool") return "boolean or JSON schema expected";

  // Only struct fields are named: no list index, no map key, nothing inside another decoder.
  const fields = stepsTo(selfDecoding(place, top) ?? place, top).filter(
    ({ parent }) => parent?.type.kind === "object",
  );
  const owner = fields.at(-1)?.parent;
  const struct = (owner === top ? topStruct : undefined) ?? owner?.type.goType?.split(".").at(-1);
  const target = owner ? `struct field ${struct}.${fields.map(nameOf).join(".")}` : "value";
  const [given, goType] = mismatchOf(fault);
  return `json: cannot unmarshal ${given} into Go ${target} of type ${goType}`;
}

/** Of several faults, the one that encoding/json reports. */
export const firstFault = (faults: readonly Suspect[], top: Place): Suspect | undefined =>
  faults.find(({ place }) => selfDecoding(place, top)) ?? faults[0];

/** Marks unknown fields, and gives those that the server reports. */
function sortOutUnknown(suspects: readonly Suspect[], top: Place, outcomes: Outcomes): Suspect[] {
  const reported: Suspect[] = [];
  for (const suspect of suspects) {
    const { place, misfit } = suspect;
    if (misfit !== "unknown-field") continue;
    if (selfDecoding(place, top)) outcomes.set(place, { kind: "dropped", cause: misfit });
    else reported.push(suspect);
  }
  refuseAll(reported, outcomes);
  return reported;
}

/** The server's strict decoding of JSON into a built-in kind's Go struct. Gives its error. */
export function decodeStruct(
  suspects: readonly Suspect[],
  root: Place,
  outcomes: Outcomes,
): string | undefined {
  const faults: Suspect[] = [];
  for (const suspect of suspects.filter(isUndecodable)) {
    const { place, misfit } = suspect;
    if (isByteList(place)) {
      const bytes = place.children.map((item) => String.fromCharCode(Number(sentValue(item))));
      outcomes.set(place, changed(`"${btoa(bytes.join(""))}"`, misfit));
    } else faults.push(suspect);
  }
  refuseAll(faults, outcomes);
  const unknown = sortOutUnknown(suspects, root, outcomes);
  const first = firstFault(faults, root);
  if (first) return unmarshalError(first, root);
  if (unknown.length === 0) return undefined;
  return unknownFields(unknown.map(({ place }) => fieldPath(place, root)));
}
