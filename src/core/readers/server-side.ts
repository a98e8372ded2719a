import { childNamed, type Place } from "../schema/index.ts";
import { sentValue } from "./json.ts";
import { checkSchema, decodeMetadata } from "./kubectl/crd-decoding.ts";
import { groupVersionKind, isInside } from "./kubectl/messages.ts";
import { emptyNulls } from "./kubectl/nulls.ts";
import { kubectlReader } from "./kubectl/reading.ts";
import { isUndecodable, selfDecoding, unmarshalError } from "./kubectl/struct-decoding.ts";
import { checkPatch, isUntyped } from "./kubectl/typed-patch.ts";
import { metadataText, type Refusal, type Request } from "./kubectl/verb.ts";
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
function convert(request: Request, outcomes: Outcomes): string | undefined {
  const { root, resource, suspects } = request;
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
  return `Error from server: failed to convert new object ${describe(request)} to proper version: unable to convert unstructured object to ${groupVersionKind(resource)}: ${conversionError(first, root)}`;
}

/** A custom resource has no struct to convert to, so its faults are found by validation. */
function checkCustom(request: Request, outcomes: Outcomes): Refusal | undefined {
  const inMetadata = decodeMetadata(request, request.suspects, () => true, outcomes);
  return (
    checkSchema(request, request.suspects, outcomes) ?? (inMetadata && { invalid: [inMetadata] })
  );
}

/** A dump made with --show-managed-fields has these, and a patch may not. */
function checkManagedFields({ root, suspects }: Request, outcomes: Outcomes): string | undefined {
  const list = childNamed(childNamed(root, "metadata"), "managedFields");
  if (list?.node.kind !== "list") return undefined;
  if (suspects.some((each) => isUndecodable(each) && isInside(each.place, list))) return undefined;
  outcomes.set(list, refused("managed-fields"));
  return "Error from server (BadRequest): metadata.managedFields must be nil";
}

function describe(request: Request): string {
  const { resource } = request;
  const namespace = resource.namespaced ? metadataText(request, "namespace") || "default" : "";
  return `(${namespace}/${metadataText(request, "name")}; ${groupVersionKind(resource)})`;
}

function send(request: Request, outcomes: Outcomes): Refusal | undefined {
  const { root, suspects } = request;
  emptyNulls(suspects, outcomes);
  for (const suspect of suspects) {
    if (suspect.misfit === "unknown-field" && isUntyped(suspect, root)) {
      outcomes.set(suspect.place, { kind: "dropped", cause: suspect.misfit });
    }
  }
  // The steps run last to first, so that an earlier step's outcome replaces a later one's.
  const decoding = root.type.goType ? convert(request, outcomes) : checkCustom(request, outcomes);
  const errors = checkPatch(request, outcomes);
  const patching =
    errors &&
    `Error from server: failed to create typed patch object ${describe(request)}: ${errors}`;
  return checkManagedFields(request, outcomes) ?? patching ?? decoding;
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
