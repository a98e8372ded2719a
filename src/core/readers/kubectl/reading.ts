import { goQuote, type Problem } from "../../parse/index.ts";
import {
  builtInKinds,
  childNamed,
  faultyName,
  type Place,
  type TypedDocument,
} from "../../schema/index.ts";
import { converting, type Judgement, overGoYaml } from "../go-yaml.ts";
import { nameOf, scalarOf, sentJson } from "../json.ts";
import { NO_SCHEMA, type Outcomes, refused, refuseNonJson } from "../outcomes.ts";
import type { Survey } from "../survey.ts";
import type { ReaderRecord } from "../types.ts";
import { type Checked, checkInClient } from "./checked.ts";
import { headerErrors, validationError } from "./client-checks.ts";
import { judgeFragment } from "./fragment.ts";
import { aggregate, groupAndVersion, listed, parsingError } from "./messages.ts";
import { dropReplacedData } from "./string-data.ts";
import { metadataText, type ServerError, type Submission, type Verb } from "./verb.ts";

const NO_KIND = "Not a full manifest: kubectl needs an apiVersion and a kind.";

function notServed(submission: Submission, verb: Verb, outcomes: Outcomes): string {
  const { root, resource } = submission;
  const { apiVersion, kind } = resource;
  if (apiVersion)
    outcomes.set(childNamed(root, faultyName(resource)) ?? root, refused("unknown-kind"));
  else outcomes.set(root, refused("not-an-object"));
  const real = builtInKinds().find(
    (own) => own.apiVersion === apiVersion && own.kind.toLowerCase() === kind,
  );
  if (real) return verb.wrongCase(resource, real.kind);
  const cause = `no matches for kind ${goQuote(kind)} in version ${goQuote(apiVersion)}`;
  if (root.parent) return `unable to recognize ${cause}`;
  const [name, namespace] = ["name", "namespace"].map((field) =>
    goQuote(metadataText(submission, field)),
  );
  return `error: resource mapping not found for name: ${name} namespace: ${namespace} from "STDIN": ${cause}\nensure CRDs are installed first`;
}

/** kubectl lays out an invalid object's errors as a list only when no other object failed. */
function word(refusal: ServerError, submission: Submission, verb: Verb, isAlone: boolean): string {
  if (typeof refusal === "string") return refusal;
  const { resource } = submission;
  const { invalid } = refusal;
  const subject = `${goQuote(metadataText(submission, "name"))} is invalid: `;
  if (isAlone)
    return `The ${resource.kind} ${subject}${invalid.length > 1 ? "\n* " : ""}${invalid.join("\n* ")}`;
  const [group] = groupAndVersion(resource);
  return `Error from server (Invalid): ${verb.context}${resource.kind}.${group} ${subject}${aggregate(invalid)}`;
}

/** A null that the server takes as "not set", or that is never sent. */
function isUnset(place: Place, verb: Verb): boolean {
  if (!place.entry || scalarOf(place) !== null) return false;
  const isDeclared = place.parent?.type.fields?.has(nameOf(place)) ?? false;
  return !verb.sendsNulls || (isDeclared && !place.type.nullable);
}

/** What kubectl does before it sends anything is the same under every verb. */
const checks = new WeakMap<Survey, Checked>();

/** Every stage runs, so that every offending place is known; the message is the first stage's. */
export function judgeObject(survey: Survey, isJson: boolean, verb: Verb): Judgement {
  let checked = checks.get(survey);
  if (!checked) checks.set(survey, (checked = checkInClient(survey, isJson)));
  const { submissions } = checked;
  const outcomes = new Map(checked.changed);
  const failures = submissions.flatMap((submission) => {
    const sent = verb.send(submission, outcomes);
    dropReplacedData(submission, outcomes);
    const refusal =
      submission.resource.source === "not-served" ? notServed(submission, verb, outcomes) : sent;
    return refusal ? { submission, refusal } : [];
  });
  for (const [place, outcome] of checked.refused) outcomes.set(place, outcome);
  const messages = listed(failures, ({ submission, refusal }) =>
    word(refusal, submission, verb, failures.length === 1),
  );
  return {
    outcomes,
    keptAs: sentJson,
    omits: (place) => isUnset(place, verb),
    refusal: checked.refusal ?? (messages.join("\n") || undefined),
    unchecked: submissions.some(({ resource }) => resource.source === "no-crd") ? [NO_SCHEMA] : [],
    notes: [...verb.notes(submissions), ...checked.notes],
  };
}

/** kubectl's first error for a document that does not say what it is. */
function headerError({ root, suspects }: Survey): string {
  const notJson = refuseNonJson(suspects, new Map());
  return notJson ? parsingError(notJson) : validationError(headerErrors(root));
}

function judge(survey: Survey, { role, parsed }: TypedDocument, verb: Verb): Judgement {
  const { root } = survey;
  const hasHeader = ["apiVersion", "kind"].every((name) => childNamed(root, name));
  if (role === "manifest" || hasHeader) {
    const judgement = judgeObject(survey, parsed.syntax === "json", verb);
    return root.type.resource ? judgement : { ...judgement, unchecked: [NO_SCHEMA] };
  }
  const error = headerError(survey);
  if (role === "fragment") return { ...judgeFragment(survey, verb), error };
  return { outcomes: new Map(), keptAs: sentJson, notApplicable: NO_KIND, error };
}

export function kubectlSyntaxError(problem: Problem): string {
  const { code, message, yamlMessage = message } = problem;
  const isBare = code === "separator-content" || code === "bad-json" || yamlMessage !== message;
  return parsingError(isBare ? message : converting(problem));
}

/** kubectl, and the API server behind it, under one verb. */
export const kubectlReader = <const Name extends string>(
  name: Name,
  label: string,
  verb: Verb,
): ReaderRecord<Name> => ({
  name,
  label,
  tool: "kubectl",
  variant: name,
  shows: `${label}, on a first creation`,
  verb: "stores",
  caveat:
    "This is a first creation. Admission, the rest of the cluster and the defaults that the server adds are not shown.",
  roles: ["manifest", "fragment", "template"],
  reachesServer: true,
  read: overGoYaml({
    judge: (survey, typed) => judge(survey, typed, verb),
    syntaxError: kubectlSyntaxError,
    readsStream: true,
  }),
});
