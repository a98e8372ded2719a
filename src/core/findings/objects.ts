import type { Cause } from "../readers/types.ts";
import { KUBERNETES_VERSION } from "../schema/index.ts";
import type { Place } from "../schema/types.ts";
import type { Observation, PlaceRule } from "./observation.ts";
import { firstLineOf } from "./rewrite.ts";
import type { Subject } from "./subject.ts";
import { excerpt, fieldName, listOf, whatReadersDo } from "./wording.ts";

function refusalOf(subject: Subject): string | undefined {
  return subject.likelyReaders.map((reader) => subject.readings[reader].refusal).find(Boolean);
}

/** Server-side apply tells the items of some lists apart by their key fields. */
export const listKey: PlaceRule = (place, subject) => {
  const cause = subject.refusalCause(place);
  if (cause !== "duplicate-item" && cause !== "keyless-item") return;
  const keys = listOf(place.parent?.type.listKeys?.map(({ name }) => name) ?? []) || "value";
  const fault = cause === "duplicate-item" ? `the same ${keys} as an earlier item` : `no ${keys}`;
  return {
    ...firstLineOf(place.node, subject),
    rule: "list-key",
    place,
    why: `Has ${fault}`,
    message: `${fieldName(place)} has ${fault}${whatReadersDo(place, subject)}.`,
  };
};

function objectFault(cause: Cause | undefined, place: Place): string | undefined {
  if (cause === "not-an-object") return "Needs both apiVersion and kind";
  if (cause === "missing-field") return "Lacks a required field";
  if (cause !== "unknown-kind") return undefined;
  const apiVersion = excerpt(place.parent?.type.resource?.apiVersion ?? "this apiVersion");
  return `Not served in ${apiVersion} by Kubernetes ${KUBERNETES_VERSION}`;
}

export const refusedObject: PlaceRule = (place, subject) => {
  const why = objectFault(subject.refusalCause(place), place);
  if (why === undefined) return;
  return {
    ...firstLineOf(place.node, subject),
    rule: "refused-object",
    place,
    why,
    message: `${why}${whatReadersDo(place, subject)}.`,
  };
};

/** A refusal that belongs to no one value. */
export function refusedDocument(
  observations: readonly Observation[],
  subject: Subject,
): Observation | undefined {
  const { root } = subject.typed;
  const refusal = refusalOf(subject);
  if (!root || !refusal) return undefined;
  const explained = observations.some(
    ({ place, rule }) => rule === "missing-separator" || (place && subject.isRefused(place)),
  );
  if (explained) return undefined;
  return {
    ...firstLineOf(root.node, subject),
    rule: "refused-object",
    severity: "error",
    why: "Refused as a whole",
    message: `This document is refused as a whole, with: ${excerpt(refusal, 300)}`,
  };
}
