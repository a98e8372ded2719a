import { goQuote } from "../../parse/index.ts";
import { builtInKinds, childNamed } from "../../schema/index.ts";
import { sentJson } from "../json.ts";
import { type Outcomes, refused } from "../outcomes.ts";
import type { Reading } from "../types.ts";
import type { Checked } from "./checked.ts";
import { aggregate, groupAndVersion, listed } from "./messages.ts";
import { dropReplacedData } from "./string-data.ts";
import { metadataText, type Refusal, type Request, type Verb } from "./verb.ts";

const NO_KIND = "Not a full manifest: kubectl needs an apiVersion and a kind.";

function notServed(request: Request, verb: Verb, outcomes: Outcomes): string {
  const { root, resource } = request;
  const { apiVersion, kind } = resource;
  if (apiVersion) outcomes.set(childNamed(root, "kind") ?? root, refused("unknown-kind"));
  else outcomes.set(root, refused("not-an-object"));
  const real = builtInKinds().find(
    (own) => own.apiVersion === apiVersion && own.kind.toLowerCase() === kind,
  );
  if (real) return verb.wrongCase(resource, real.kind);
  const cause = `no matches for kind ${goQuote(kind)} in version ${goQuote(apiVersion)}`;
  if (root.parent) return `unable to recognize ${cause}`;
  const [name, namespace] = ["name", "namespace"].map((field) =>
    goQuote(metadataText(request, field)),
  );
  return `error: resource mapping not found for name: ${name} namespace: ${namespace} from "STDIN": ${cause}\nensure CRDs are installed first`;
}

/** kubectl lays out an invalid object's errors as a list only when no other object failed. */
function word(refusal: Refusal, request: Request, verb: Verb, isAlone: boolean): string {
  if (typeof refusal === "string") return refusal;
  const { resource } = request;
  const { invalid } = refusal;
  const subject = `${goQuote(metadataText(request, "name"))} is invalid: `;
  if (isAlone)
    return `The ${resource.kind} ${subject}${invalid.length > 1 ? "\n* " : ""}${invalid.join("\n* ")}`;
  const [group] = groupAndVersion(resource);
  return `Error from server (Invalid): ${verb.context}${resource.kind}.${group} ${subject}${aggregate(invalid)}`;
}

/** Every stage runs, so that every offending place is known; the message is the first stage's. */
export function readWithVerb(checked: Checked | undefined, verb: Verb): Reading {
  if (!checked) return { outcomes: new Map(), keptAs: sentJson, notApplicable: NO_KIND, notes: [] };
  const outcomes = new Map(checked.changed);
  const failures = checked.requests.flatMap((request) => {
    const sent = verb.send(request, outcomes);
    dropReplacedData(request, outcomes);
    const refusal =
      request.resource.source === "not-served" ? notServed(request, verb, outcomes) : sent;
    return refusal ? { request, refusal } : [];
  });
  for (const [place, outcome] of checked.refused) outcomes.set(place, outcome);
  const messages = listed(failures, ({ request, refusal }) =>
    word(refusal, request, verb, failures.length === 1),
  );
  return {
    outcomes,
    keptAs: sentJson,
    refusal: checked.refusal ?? (messages.join("\n") || undefined),
    notes: [...verb.notes(checked.requests), ...checked.notes],
  };
}
