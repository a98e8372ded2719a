import type { Place } from "../schema/index.ts";
import { sentValue } from "./json.ts";
import { checkSchema } from "./kubectl/crd-decoding.ts";
import { groupVersionKind } from "./kubectl/messages.ts";
import { emptyNulls } from "./kubectl/nulls.ts";
import { isUndecodable, selfDecoding, unmarshalError } from "./kubectl/struct-decoding.ts";
import { checkPatch, isUntyped } from "./kubectl/typed-patch.ts";
import { metadataText, type Request, type Verb } from "./kubectl/verb.ts";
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

/** The second step, which converts the patched object to its Go struct. Gives its error. */
function convert({ root, suspects }: Request, outcomes: Outcomes): string | undefined {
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
  return first && conversionError(first, root);
}

function send(request: Request, outcomes: Outcomes): string | undefined {
  const { root, resource, suspects } = request;
  emptyNulls(suspects, outcomes);
  for (const suspect of suspects) {
    if (suspect.misfit === "unknown-field" && isUntyped(suspect, root)) {
      outcomes.set(suspect.place, { kind: "dropped", cause: suspect.misfit });
    }
  }
  const isBuiltIn = resource.source === "built-in";
  const later = isBuiltIn ? convert(request, outcomes) : checkSchema(request, suspects, outcomes);
  const errors = checkPatch(request, outcomes);
  if (errors === undefined && !(later && isBuiltIn)) return later;

  const namespace = resource.namespaced ? metadataText(request, "namespace") || "default" : "";
  const kind = groupVersionKind(resource);
  const object = `(${namespace}/${metadataText(request, "name")}; ${kind})`;
  return errors === undefined
    ? `Error from server: failed to convert new object ${object} to proper version: unable to convert unstructured object to ${kind}: ${later}`
    : `Error from server: failed to create typed patch object ${object}: ${errors}`;
}

/** `kubectl apply --server-side` sends the object as a patch, which other code decodes. */
export const SERVER_SIDE: Verb = {
  send,
  wrongCase: (resource) =>
    `Error from server (BadRequest): invalid object type: ${groupVersionKind(resource)}`,
  notes: () => [],
};
