import type { Place } from "../schema/index.ts";
import { decodeCustom } from "./kubectl/crd-decoding.ts";
import { badRequest, CREATING } from "./kubectl/messages.ts";
import { emptyNulls } from "./kubectl/nulls.ts";
import { kubectlReader } from "./kubectl/reading.ts";
import { decodeStruct } from "./kubectl/struct-decoding.ts";
import type { ServerError, Submission, Verb } from "./kubectl/verb.ts";
import type { Outcomes } from "./outcomes.ts";

/** Posts the places that `isSent` lets through, and gives the server's refusal. */
export function post(
  submission: Submission,
  isSent: (place: Place) => boolean,
  outcomes: Outcomes,
): ServerError | undefined {
  const { root, resource } = submission;
  const suspects = submission.suspects.filter(({ place }) => isSent(place));
  emptyNulls(suspects, outcomes);
  if (!root.type.goType) return decodeCustom(submission, suspects, isSent, outcomes);
  const cause = decodeStruct(suspects, root, outcomes);
  return cause && badRequest(resource, cause);
}

/** `kubectl create` sends the object as it is. */
export const CREATE_VERB: Verb = {
  sendsNulls: true,
  context: CREATING,
  send: (submission, outcomes) => post(submission, () => true, outcomes),
  wrongCase: (resource, realKind) =>
    badRequest(
      resource,
      `no kind "${resource.kind}" is registered for version "${resource.apiVersion}" in scheme "pkg/api/legacyscheme/scheme.go:30"`,
      realKind,
    ),
  notes: () => [],
};

export const CREATE = kubectlReader("create", "kubectl create", CREATE_VERB);
