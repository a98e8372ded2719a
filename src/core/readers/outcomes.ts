import { goString } from "../parse/index.ts";
import type { Place } from "../schema/index.ts";
import { scalarOf } from "./json.ts";
import type { Suspect } from "./survey.ts";
import type { Cause, Outcome, Reading } from "./types.ts";

export type Outcomes = Map<Place, Outcome>;

const refusals = new Map<Cause, Outcome>();

export function refused(cause: Cause): Outcome {
  let outcome = refusals.get(cause);
  if (!outcome) refusals.set(cause, (outcome = { kind: "refused", cause }));
  return outcome;
}

export const changed = (stored: string, cause: Cause): Outcome => ({
  kind: "changed",
  stored,
  cause,
});

export function refuseAll(suspects: readonly Suspect[], outcomes: Outcomes): void {
  for (const { place, misfit } of suspects) outcomes.set(place, refused(misfit));
}

export const writtenText = ({ node }: Place): string => (node.kind === "scalar" ? node.text : "");

/** In a list or a map a null takes the place of a value; in an object it only means unset. */
export const isElement = ({ parent }: Place): boolean =>
  parent?.type.kind === "map" || parent?.type.kind === "list";

/** `010` for a count is eight. For a file mode the zero is there to say octal. */
function isPaddedDecimal(place: Place): boolean {
  const { kind, fileMode } = place.type;
  const isCount = (kind === "integer" || kind === "int-or-string") && !fileMode;
  return isCount && /^[-+]?0+[1-7][0-7]+$/.test(writtenText(place));
}

/**
 * A word that became a boolean or a number whose digits change, where no type says that this is
 * what was meant. `yes` in a boolean field and `0644` in a file mode are only other spellings.
 */
export function isRespelled({ place, misfit }: Suspect, stored: string): boolean {
  if (misfit === "spelling" && isPaddedDecimal(place)) return true;
  const isUntyped = misfit === "spelling" ? place.type.kind === "unknown" : misfit === "wrong-type";
  const value = scalarOf(place);
  if (!isUntyped || value === undefined || typeof value === "string") return false;
  const written = writtenText(place);
  return (typeof value === "boolean" ? written.toLowerCase() : written) !== stored;
}

/** Refuses infinity and NaN, and gives sigs.k8s.io/yaml's words for the first of them. */
export function refuseNonJson(
  suspects: readonly Suspect[],
  outcomes: Outcomes,
): string | undefined {
  const faults = suspects.filter(({ misfit }) => misfit === "not-json");
  refuseAll(faults, outcomes);
  const value = faults[0] && scalarOf(faults[0].place);
  if (value === undefined) return undefined;
  return `error converting YAML to JSON: json: unsupported value: ${goString(value)}`;
}

/** The reading of a document with nothing in it. */
export const NO_READING: Reading = {
  outcomes: new Map(),
  keys: new Map(),
  swallowed: new Map(),
  keptAs: () => "null",
  unchecked: [],
  notes: [],
  decode: () => undefined,
};

export const NO_SCHEMA = "no schema";
