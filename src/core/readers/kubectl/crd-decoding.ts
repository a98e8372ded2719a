import { goQuote } from "../../parse/index.ts";
import { childNamed, fieldPath, type Place, stepsTo } from "../../schema/index.ts";
import {
  jsonKind,
  nameOf,
  scalarOf,
  sentJson,
  sentValue,
  sortedChildren,
  writeJson,
} from "../json.ts";
import { isElement, type Outcomes, refuseAll, refused } from "../outcomes.ts";
import type { Suspect } from "../survey.ts";
import { printPlain } from "./go-printing.ts";
import { badRequest, isInside, listed, unknownFields } from "./messages.ts";
import { firstFault, isUndecodable, unmarshalError } from "./struct-decoding.ts";
import type { ServerError, Submission } from "./verb.ts";

const UNCHECKED_RULES =
  "<nil>: Invalid value: null: some validation rules were not checked because the object was invalid; correct the existing errors to complete validation";

const EXPECTED: Readonly<Record<string, string>> = {
  list: "array",
  map: "object",
  bytes: "string",
  time: "string",
  quantity: "integer,string",
  "int-or-string": "integer,string",
};

/** A value as the server's errors show it, with only the entries that it still has. */
function shown(place: Place, hasEntry: (entry: Place) => boolean): string {
  if (typeof sentValue(place) === "number") return printPlain(place);
  return writeJson(
    place,
    (each) => (each.node.kind === "scalar" ? sentJson(each) : undefined),
    (each) => sortedChildren(each).filter((child) => !child.entry || hasEntry(child)),
  );
}

/** The value's type and format in OpenAPI's words. */
function describe(place: Place): [type: string, format: string] {
  const kind = jsonKind(place);
  if (kind !== "number") return [kind === "bool" ? "boolean" : kind, ""];
  return typeof sentValue(place) === "bigint" ? ["integer", "int64"] : ["number", "float64"];
}

function schemaErrors({ place, misfit }: Suspect, root: Place): string[] {
  const { kind, format, allowed, anyOf } = place.type;
  const path = fieldPath(place, root);
  const [givenType, givenFormat] = describe(place);
  const [expected, given] =
    format && misfit !== "null"
      ? [format, misfit === "bad-text" ? scalarOf(place) : givenFormat]
      : [EXPECTED[kind] ?? kind, givenType];
  const quoted = goQuote(String(given));
  const mustBe = (type: string): string =>
    `${path}: Invalid value: ${quoted}: ${path} in body must be of type ${type}: ${quoted}`;
  const errors = [mustBe(expected)];
  if (anyOf && misfit !== "null") {
    errors.push(
      `<nil>: Invalid value: "": "${path}" must validate at least one schema (anyOf)`,
      mustBe("integer"),
    );
  }
  if (allowed?.length) {
    const supported = allowed.map((json) => (json.startsWith('"') ? json : `"${json}"`));
    errors.push(
      `${path}: Unsupported value: ${shown(place, () => false)}: supported values: ${supported.join(", ")}`,
    );
  }
  return errors;
}

function breaksSchema(suspect: Suspect): boolean {
  const { type, node } = suspect.place;
  if (type.goType) return false;
  if (suspect.misfit === "null")
    return type.kind !== "unknown" && !type.nullable && !type.defaulted;
  // The validator's quirk: where a string has a format, a list passes for one.
  return isUndecodable(suspect) && !(type.format && node.kind === "list");
}

/** A custom resource has no Go struct: its types are checked against its CRD, as "invalid". */
export function checkSchema(
  submission: Submission,
  suspects: readonly Suspect[],
  outcomes: Outcomes,
): ServerError | undefined {
  const { root, resource } = submission;
  const status = resource.hasStatus ? childNamed(root, "status") : undefined;
  const faults = suspects.filter((each) => breaksSchema(each) && !isInside(each.place, status));
  if (faults.length === 0) return undefined;
  refuseAll(faults, outcomes);
  const errors = listed(faults, (fault) => schemaErrors(fault, root));
  return { invalid: resource.hasRules ? [...errors, UNCHECKED_RULES] : errors };
}

/** The server's quirk: it prunes before it checks types, so the keys of a misplaced map are unknown. */
function keysWithin(place: Place): Place[] {
  return place.node.kind === "map" ? sortedChildren(place) : place.children.flatMap(keysWithin);
}

/** `metadata`, also of an embedded object, is a Go struct even in a custom resource. */
export function decodeMetadata(
  submission: Submission,
  suspects: readonly Suspect[],
  isSent: (place: Place) => boolean,
  outcomes: Outcomes,
): string | undefined {
  const { root } = submission;
  const isNullHeader = ({ place, misfit }: Suspect): boolean =>
    misfit === "null" && place.type.kind === "string" && !place.parent?.type.goType;
  const faults = suspects.filter(
    (each) => each.place.type.goType && (isUndecodable(each) || isNullHeader(each)),
  );
  refuseAll(faults, outcomes);
  const first = firstFault(faults, root);
  const top = first && stepsTo(first.place, root).find(({ type }) => type.goType);
  if (!first || !top) return undefined;
  const cause = nameOf(top) === "metadata" ? unmarshalError(first, top) : "must be a string";
  if (top.parent === root) return cause;
  return `${fieldPath(top, root)}: Invalid value: ${shown(top, isSent)}: ${cause}`;
}

/** The server's decoding of a new custom resource. Gives its refusal. */
export function decodeCustom(
  submission: Submission,
  suspects: readonly Suspect[],
  isSent: (place: Place) => boolean,
  outcomes: Outcomes,
): ServerError | undefined {
  const { root, resource } = submission;
  const unknown = suspects.filter(({ misfit }) => misfit === "unknown-field");
  const misplaced = suspects.filter(
    ({ place: { type }, misfit }) => misfit === "wrong-type" && !type.goType && !type.open,
  );
  const pruned = misplaced.flatMap(({ place, misfit }) => {
    const keys = keysWithin(place).filter(isSent);
    if (keys.length > 0) outcomes.set(place, refused(misfit));
    return keys;
  });
  const unchecked = new Set<Suspect>();
  for (const suspect of suspects) {
    const { place, misfit } = suspect;
    if (misfit !== "null" || !place.entry || !breaksSchema(suspect)) continue;
    if (isElement(place)) outcomes.set(place, { kind: "dropped", cause: misfit });
    unchecked.add(suspect);
  }
  refuseAll(unknown, outcomes);
  const invalid = checkSchema(
    submission,
    suspects.filter((each) => !unchecked.has(each)),
    outcomes,
  );

  const paths = [...unknown.map(({ place }) => place), ...pruned].map((each) =>
    fieldPath(each, root),
  );
  const inMetadata = (path: string): number => Number(path.startsWith("metadata."));
  paths.sort().sort((a, b) => inMetadata(b) - inMetadata(a));
  const cause =
    decodeMetadata(submission, suspects, isSent, outcomes) ?? (paths[0] && unknownFields(paths));
  return cause ? badRequest(resource, cause) : invalid;
}
