import { builtInKinds, childNamed, type Place } from "../../schema/index.ts";
import { sentJson } from "../json.ts";
import { changed, isRespelled, type Outcomes, refused, refuseNonJson } from "../outcomes.ts";
import type { Survey } from "../survey.ts";
import type { Reading } from "../types.ts";
import { checkDecoding, checkValidity } from "./client-checks.ts";
import { listed } from "./messages.ts";
import { sharedNotes } from "./notes.ts";
import { metadataText, type Request, type Verb } from "./verb.ts";

const NO_KIND = "Not a full manifest: kubectl needs an apiVersion and a kind.";

export const parsingError = (cause: string): string => `error: error parsing STDIN: ${cause}`;

function notServed(request: Request, verb: Verb, outcomes: Outcomes): string {
  const { root, resource } = request;
  const { apiVersion, kind } = resource;
  if (apiVersion) outcomes.set(childNamed(root, "kind") ?? root, refused("unknown-kind"));
  const isLowerCase = builtInKinds().some(
    (own) => own.apiVersion === apiVersion && own.kind.toLowerCase() === kind,
  );
  if (isLowerCase) return verb.wrongCase(resource);
  const cause = `no matches for kind ${JSON.stringify(kind)} in version ${JSON.stringify(apiVersion)}`;
  if (root.parent) return `unable to recognize ${cause}`;
  const [name, namespace] = ["name", "namespace"].map((field) =>
    JSON.stringify(metadataText(request, field)),
  );
  return `error: resource mapping not found for name: ${name} namespace: ${namespace} from "STDIN": ${cause}\nensure CRDs are installed first`;
}

const requestsIn = ({ parts }: Survey): Request[] =>
  parts.flatMap((part) => {
    const { resource } = part.root.type;
    return resource && resource.source !== "list" ? { ...part, resource } : [];
  });

/** What kubectl finds wrong before it sends anything, which is the same under every verb. */
export interface Checked {
  readonly isManifest: boolean;
  readonly requests: readonly Request[];
  /** Values that are sent with other words or digits than were written. */
  readonly respelled: Outcomes;
  readonly refused: Outcomes;
  readonly refusal?: string;
  readonly notes: readonly string[];
}

export function checkInClient(survey: Survey, root: Place): Checked {
  const { suspects, parts } = survey;
  const respelled: Outcomes = new Map();
  for (const suspect of suspects) {
    if (suspect.misfit !== "spelling") continue;
    const sent = sentJson(suspect.place);
    if (isRespelled(suspect, sent)) respelled.set(suspect.place, changed(sent, "spelling"));
  }
  const isManifest =
    root.type.resource !== undefined ||
    ["apiVersion", "kind"].every((name) => childNamed(root, name));
  const outcomes: Outcomes = new Map();
  const notJson = refuseNonJson(suspects, outcomes);
  const invalid = checkValidity(root, outcomes);
  const undecodable = isManifest && parts[0] ? checkDecoding(parts[0], outcomes) : undefined;
  const refusal = (notJson && parsingError(notJson)) ?? invalid ?? undecodable;
  const requests = requestsIn(survey);
  return {
    isManifest,
    requests,
    respelled,
    refused: outcomes,
    refusal,
    notes: sharedNotes(requests),
  };
}

/** Every stage runs, so that every offending place is known; the message is the first stage's. */
export function readWithVerb(checked: Checked, verb: Verb): Reading {
  if (!checked.isManifest) {
    return { outcomes: new Map(), keptAs: sentJson, notApplicable: NO_KIND, notes: [] };
  }
  const outcomes = new Map(checked.respelled);
  const refusals = checked.requests.flatMap((request) => {
    const refusal = verb.send(request, outcomes);
    return request.resource.source === "not-served"
      ? notServed(request, verb, outcomes)
      : (refusal ?? []);
  });
  for (const [place, outcome] of checked.refused) outcomes.set(place, outcome);
  return {
    outcomes,
    keptAs: sentJson,
    refusal: checked.refusal ?? (listed(refusals, String).join("\n") || undefined),
    notes: [...verb.notes(checked.requests), ...checked.notes],
  };
}
