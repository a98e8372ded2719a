import { childNamed, type Place } from "../schema/index.ts";
import { sentValue } from "./json.ts";
import { checkSchema, decodeMetadata } from "./kubectl/crd-decoding.ts";
import { groupVersionKind, isInside } from "./kubectl/messages.ts";
import { emptyNulls } from "./kubectl/nulls.ts";
import { kubectlReader } from "./kubectl/reading.ts";
import { isUndecodable, selfDecoding, unmarshalError } from "./kubectl/struct-decoding.ts";
import { checkPatch, isUntyped } from "./kubectl/typed-patch.ts";
import { metadataText, type ServerError, type Submission } from "./kubectl/verb.ts";
import { changed, type Outcomes, refused } from "./outcomes.ts";
import type { Suspect } from "./survey.ts";

/** The server's quirk: it casts an integer that is too large, so 3000000000 wraps round. */
function wrapped(place: Place): string {
  const value = sentValue(place);
  // On x86-64, a float that is too large casts to the lowest integer.
  return String(
    BigInt.asIntN(place.type.bits ?? 64, typeof value === "bigint" ? value : 1n << 63n),
  );
}

function conversionError(fault: Suspect, root: Place): string {
  const { place, misfit } = fault;
  const decoder = selfDecoding(place, root);
  if (decoder) return unmarshalError(fault, decoder);
  if (misfit === "fraction") return `cannot convert float64 to ${place.type.goType}`;
  return `error decoding from json: ${unmarshalError(fault, place)}`;
}

/** The second step, which converts the patched object to its Go struct. Gives its refusal. */
function convert(submission: Submission, outcomes: Outcomes): string | undefined {
  const { root, resource, suspects } = submission;
  let first: Suspect | undefined;
  for (const suspect of suspects.filter(isUndecodable)) {
    const { place, misfit } = suspect;
    if (misfit === "out-of-range" && !selfDecoding(place, root)) {
      outcomes.set(place, changed(wrapped(place), misfit));
    } else {
      outcomes.set(place, refused(misfit));
      first ??= suspect;
    }
  }
  if (!first) return undefined;
  return `Error from server: failed to convert new object ${describe(submission)} to proper version: unable to convert unstructured object to ${groupVersionKind(resource)}: ${conversionError(first, root)}`;
}

/** A custom resource has no struct to convert to, so its faults are found by validation. */
function checkCustom(submission: Submission, outcomes: Outcomes): ServerError | undefined {
  const inMetadata = decodeMetadata(submission, submission.suspects, () => true, outcomes);
  return (
    checkSchema(submission, submission.suspects, outcomes) ??
    (inMetadata && { invalid: [inMetadata] })
  );
}

/** A dump made with --show-managed-fields has these, and a patch may not. */
function checkManagedFields(
  { root, suspects }: Submission,
  outcomes: Outcomes,
): string | undefined {
  const list = childNamed(childNamed(root, "metadata"), "managedFields");
  if (list?.node.kind !== "list") return undefined;
  if (suspects.some((each) => isUndecodable(each) && isInside(each.place, list))) return undefined;
  outcomes.set(list, refused("managed-fields"));
  return "Error from server (BadRequest): metadata.managedFields must be nil";
}

function describe(submission: Submission): string {
  const { resource } = submission;
  const namespace = resource.namespaced ? metadataText(submission, "namespace") || "default" : "";
  return `(${namespace}/${metadataText(submission, "name")}; ${groupVersionKind(resource)})`;
}

function send(submission: Submission, outcomes: Outcomes): ServerError | undefined {
  const { root, suspects } = submission;
  emptyNulls(suspects, outcomes);
  for (const suspect of suspects) {
    if (suspect.misfit === "unknown-field" && isUntyped(suspect, root)) {
      outcomes.set(suspect.place, { kind: "dropped", cause: suspect.misfit });
    }
  }
  // The steps run last to first, so that an earlier step's outcome replaces a later one's.
  const decoding = root.type.goType
    ? convert(submission, outcomes)
    : checkCustom(submission, outcomes);
  const errors = checkPatch(submission, outcomes);
  const patching =
    errors &&
    `Error from server: failed to create typed patch object ${describe(submission)}: ${errors}`;
  return checkManagedFields(submission, outcomes) ?? patching ?? decoding;
}

/** `kubectl apply --server-side` sends the object as a patch, which other code decodes. */
export const SERVER_SIDE = kubectlReader("server-side", "kubectl apply --server-side", {
  sendsNulls: true,
  context: "",
  send,
  wrongCase: (resource) =>
    `Error from server (BadRequest): invalid object type: ${groupVersionKind(resource)}`,
  notes: () => [],
});
