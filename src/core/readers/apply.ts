import { childNamed, type Place } from "../schema/index.ts";
import { CREATE_VERB, post } from "./create.ts";
import { scalarOf } from "./json.ts";
import { isInside } from "./kubectl/messages.ts";
import { kubectlReader } from "./kubectl/reading.ts";
import type { ServerError, Submission, Verb } from "./kubectl/verb.ts";
import { isElement, type Outcomes } from "./outcomes.ts";

const NULL_NOTE =
  "kubectl apply takes a null out before it sends the object, and on an update the null deletes the live key. --dry-run=server reports success either way.";

const isNullEntry = (place: Place): boolean =>
  place.entry !== undefined && scalarOf(place) === null;

function send(submission: Submission, outcomes: Outcomes): ServerError | undefined {
  const { root, suspects } = submission;
  // kubectl's quirk: it rewrites the annotations to add its own, which turns their nulls into "".
  const annotations = childNamed(childNamed(root, "metadata"), "annotations");
  // If it cannot read them it starts from none. Only in a List has it not refused them already.
  const unreadable =
    root.parent !== undefined &&
    suspects.some(({ place, misfit }) => misfit === "wrong-type" && isInside(place, annotations));
  const isSent = (place: Place): boolean =>
    isInside(place, annotations) && place !== annotations ? !unreadable : !isNullEntry(place);

  for (const { place, misfit } of suspects) {
    if (misfit === "null" && !isSent(place) && (isElement(place) || place.unknownField)) {
      outcomes.set(place, { kind: "dropped", cause: misfit });
    }
  }
  for (const place of unreadable ? (annotations?.children ?? []) : []) {
    const cause = typeof scalarOf(place) === "string" ? "bad-neighbour" : "wrong-type";
    outcomes.set(place, { kind: "dropped", cause });
  }
  return post(submission, isSent, outcomes);
}

/** Client-side `kubectl apply` is `create` after the null entries of every map are taken out. */
export const APPLY_VERB: Verb = {
  ...CREATE_VERB,
  send,
  sendsNulls: false,
  notes: (submissions) =>
    submissions.some(({ suspects }) => suspects.some(({ place }) => isNullEntry(place)))
      ? [NULL_NOTE]
      : [],
};

export const APPLY = kubectlReader("apply", "kubectl apply", APPLY_VERB);
