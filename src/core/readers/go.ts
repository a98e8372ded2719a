import { goString } from "../parse/index.ts";
import type { Place } from "../schema/index.ts";
import { converting, type Judgement, overGoYaml } from "./go-yaml.ts";
import { jsonKind, scalarJson, scalarOf } from "./json.ts";
import {
  changed,
  isElement,
  isRespelled,
  NO_SCHEMA,
  type Outcomes,
  refused,
  refuseNonJson,
  writtenText,
} from "./outcomes.ts";
import { isAboutValue, type Survey, type Suspect } from "./survey.ts";
import type { ReaderRecord } from "./types.ts";

const isString = ({ type }: Place): boolean => type.kind === "string";
const isStringMap = ({ type }: Place): boolean =>
  type.kind === "map" && type.element?.kind === "string";

/** sigs.k8s.io/yaml's quirk: it prints any scalar into a string target, where kubectl has none. */
function goStores(place: Place): string {
  const value = scalarOf(place) ?? null;
  return isString(place) ? JSON.stringify(goString(value)) : scalarJson(value);
}

function isChanged(suspect: Suspect): boolean {
  const { place, misfit } = suspect;
  if (!isString(place)) return isRespelled(suspect, goStores(place));
  if (misfit === "null") return isElement(place);
  return goString(scalarOf(place) ?? null) !== writtenText(place);
}

export const cannotUnmarshal = (place: Place, goType: string): string =>
  `error unmarshaling JSON: while decoding JSON: json: cannot unmarshal ${jsonKind(place)} into Go value of type ${goType}`;

function judge({ root, suspects, parts }: Survey): Judgement {
  const outcomes: Outcomes = new Map();
  let refusal: string | undefined;
  for (const suspect of suspects.filter(isAboutValue)) {
    const { place, misfit } = suspect;
    const isScalar = place.node.kind === "scalar";
    if (misfit === "wrong-type" && (isString(place) ? !isScalar : isStringMap(place))) {
      outcomes.set(place, refused(misfit));
      refusal ??= cannotUnmarshal(place, isString(place) ? "string" : "map[string]string");
    } else if (isScalar && isChanged(suspect)) {
      outcomes.set(place, changed(goStores(place), misfit));
    }
  }
  const outsideStrings = suspects.filter(({ place }) => !isString(place));
  refusal = refuseNonJson(outsideStrings, outcomes) ?? refusal;
  const lacksSchema = parts.some(({ root }) => root.type.resource?.source === "no-crd");
  const unchecked = lacksSchema ? [NO_SCHEMA] : [];
  // With no type either, there is no Go target to read it into.
  if (!refusal && root.node.kind !== "map" && root.type.kind === "unknown")
    unchecked.push("a document that is not a map");
  return { outcomes, keptAs: goStores, refusal, unchecked };
}

/** `sigs.k8s.io/yaml`, with each string map or string field as a target of its own. */
export const GO: ReaderRecord<"go"> = {
  name: "go",
  label: "Go",
  tool: "Go map[string]string",
  shows: "sigs.k8s.io/yaml into map[string]string",
  verb: "stores",
  caveat:
    "Each string map or string field is read as its own Go target. Whole Kubernetes structs are not modelled, and refuse some of these values instead.",
  roles: ["manifest", "fragment", "string-map", "helm-values"],
  read: overGoYaml({
    judge,
    syntaxError: (problem) =>
      problem.code === "separator-content" ? problem.message : converting(problem),
  }),
};
