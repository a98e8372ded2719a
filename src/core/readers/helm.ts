import { formatGoFloat } from "../parse/index.ts";
import type { Place } from "../schema/index.ts";
import { cannotUnmarshal } from "./go.ts";
import { scalarJson, scalarOf } from "./json.ts";
import {
  changed,
  isElement,
  isRespelled,
  type Outcomes,
  refuseNonJson,
  writtenText,
} from "./outcomes.ts";
import { isAboutValue, type Survey, type Suspect } from "./survey.ts";
import type { Reading } from "./types.ts";

const PRINTING_NOTE =
  "This is what {{ .Values.x }} prints. The rendered template is then read as YAML a second time.";
const NULL_NOTE = "A null also removes the chart's own default for that key.";

export const helmError = (cause: string): string =>
  `Error: failed to parse -: cannot unmarshal yaml document: ${cause}`;

/** Helm's quirk: it holds every number as a 64-bit float, so a million prints as `1e+06`. */
function helmPrints(place: Place): string {
  const value = scalarOf(place) ?? "";
  const isNumber = typeof value === "bigint" || typeof value === "number";
  return isNumber ? formatGoFloat(Number(value), 64) : String(value);
}

function isChanged(suspect: Suspect, printed: string): boolean {
  const { place, misfit } = suspect;
  const value = scalarOf(place);
  if (misfit === "null") return isElement(place) && place.type.kind === "string";
  if (typeof value === "string" || printed === writtenText(place)) return false;
  return (
    place.type.kind === "string" || isRespelled(suspect, printed) || printed !== scalarJson(value)
  );
}

/** Helm's refusal of a values file that is not a map. */
export const notValues = (root: Place): string | undefined =>
  root.node.kind === "map"
    ? undefined
    : helmError(cannotUnmarshal(root, "map[string]interface {}"));

/** What `{{ .Values.x }}` prints when the document is a values file. */
export function readAsHelm({ suspects }: Survey, root: Place): Reading {
  const outcomes: Outcomes = new Map();
  if (root.node.kind !== "map") {
    const notApplicable = "Not a values file: Helm needs a map at the top.";
    return { outcomes, keptAs: helmPrints, notApplicable, notes: [] };
  }
  for (const suspect of suspects.filter(isAboutValue)) {
    if (suspect.place.node.kind !== "scalar") continue;
    const printed = helmPrints(suspect.place);
    if (isChanged(suspect, printed)) outcomes.set(suspect.place, changed(printed, suspect.misfit));
  }
  const cause = refuseNonJson(suspects, outcomes);
  const hasNull = suspects.some(({ place, misfit }) => misfit === "null" && place.entry);
  return {
    outcomes,
    keptAs: helmPrints,
    refusal: cause && helmError(cause),
    notes: hasNull ? [PRINTING_NOTE, NULL_NOTE] : [PRINTING_NOTE],
  };
}
