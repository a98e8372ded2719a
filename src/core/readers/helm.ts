import { formatGoFloat, resolvePlain } from "../parse/index.ts";
import type { Place } from "../schema/index.ts";
import { cannotUnmarshal } from "./go.ts";
import { converting, type Judgement, overGoYaml } from "./go-yaml.ts";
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
import type { ReaderRecord } from "./types.ts";

const NULL_NOTE = "A null also removes the chart's own default for that key.";

const helmError = (cause: string): string =>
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

/** The first quoted string that would not survive being printed bare. */
function firstFragile({ node, children }: Place): string | undefined {
  if (node.kind === "scalar") {
    const isQuoted = node.style !== "plain" && node.text !== "";
    return isQuoted && typeof resolvePlain(node.text) !== "string" ? node.text : undefined;
  }
  for (const child of children) {
    const fragile = firstFragile(child);
    if (fragile !== undefined) return fragile;
  }
  return undefined;
}

function notesOn({ root, suspects }: Survey): string[] {
  const fragile = root.type.resource ? undefined : firstFragile(root);
  const hasNull = suspects.some(({ place, misfit }) => misfit === "null" && place.entry);
  return [
    fragile !== undefined &&
      `Helm prints "${fragile.slice(0, 60)}" without its quotes, and the chart's output is read as YAML a second time, so the template needs | quote too.`,
    hasNull && NULL_NOTE,
  ].filter((note) => note !== false);
}

function judge(survey: Survey): Judgement {
  const { root, suspects } = survey;
  const outcomes: Outcomes = new Map();
  if (root.node.kind !== "map") {
    return {
      outcomes,
      keptAs: helmPrints,
      notApplicable: "Not a values file: Helm needs a map at the top.",
      error: helmError(cannotUnmarshal(root, "map[string]interface {}")),
    };
  }
  for (const suspect of suspects.filter(isAboutValue)) {
    if (suspect.place.node.kind !== "scalar") continue;
    const printed = helmPrints(suspect.place);
    if (isChanged(suspect, printed)) outcomes.set(suspect.place, changed(printed, suspect.misfit));
  }
  const cause = refuseNonJson(suspects, outcomes);
  return {
    outcomes,
    keptAs: helmPrints,
    asJson: JSON.stringify,
    refusal: cause && helmError(cause),
    notes: notesOn(survey),
  };
}

/** What `{{ .Values.x }}` prints when the document is a values file. */
export const HELM: ReaderRecord<"helm"> = {
  name: "helm",
  label: "Helm",
  tool: "Helm",
  shows: "what {{ .Values.x }} prints in Helm 4",
  verb: "prints",
  caveat:
    "This is Helm 4, without the chart's defaults and schema. The rendered template is then read as YAML a second time.",
  roles: ["string-map", "helm-values"],
  mergesDocuments: true,
  read: overGoYaml({
    judge,
    syntaxError: (problem) =>
      problem.code === "separator-content"
        ? `Error: failed to parse -: error reading yaml document: ${problem.message}`
        : helmError(converting(problem)),
  }),
};
