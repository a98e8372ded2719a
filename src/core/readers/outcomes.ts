import { goString } from "../parse/index.ts";
import type { Place } from "../schema/index.ts";
import { scalarOf } from "./json.ts";
import type { Suspect } from "./survey.ts";
import type { Cause, Outcome } from "./types.ts";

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

/**
 * A word that became a boolean or a number whose digits change, where no type says that this is
 * what was meant. `yes` in a boolean field and `0644` in an integer field are only other spellings.
 */
export function isRespelled({ place, misfit }: Suspect, stored: string): boolean {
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
