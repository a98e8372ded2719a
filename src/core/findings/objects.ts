import { builtInKinds, childNamed, isPrerelease, KUBERNETES_VERSION } from "../schema/index.ts";
import type { Place } from "../schema/types.ts";
import type { Observation, PlaceRule } from "./observation.ts";
import { firstLineOf, replace, spanOf } from "./rewrite.ts";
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

/** A kind that is served, but in another letter case or another `apiVersion`. */
function unservedKind(place: Place, subject: Subject): Pick<Observation, "why" | "remedy"> {
  const { apiVersion = "", kind = "" } = place.parent?.type.resource ?? {};
  const alike = builtInKinds().filter((each) => each.kind.toLowerCase() === kind.toLowerCase());
  const recased = alike.find((each) => each.apiVersion === apiVersion);
  if (recased) {
    const edits = replace(place.node, subject.source(place.node).replace(kind, recased.kind));
    return { why: `The kind is spelled ${recased.kind}`, remedy: { label: "Rename", edits } };
  }
  const served = alike.map((each) => each.apiVersion).filter((each) => !isPrerelease(each));
  const where = served.length > 0 ? `in ${listOf(served)}, not` : "no such kind";
  return {
    why: `Kubernetes ${KUBERNETES_VERSION} has ${served.length > 0 ? `${excerpt(kind)} ` : ""}${where} in ${excerpt(apiVersion)}`,
  };
}

function objectFault(
  place: Place,
  subject: Subject,
): Pick<Observation, "why" | "remedy"> | undefined {
  const { cause, missing = [] } = subject.refusal(place) ?? {};
  if (cause === "unknown-kind") return unservedKind(place, subject);
  if (cause === "not-an-object") return { why: "Needs both apiVersion and kind" };
  if (cause === "missing-field") return { why: `Lacks the required ${listOf(missing)}` };
  if (cause === "managed-fields") return { why: "The server keeps managedFields itself" };
  return undefined;
}

export const refusedObject: PlaceRule = (place, subject) => {
  const fault = objectFault(place, subject);
  if (!fault) return;
  const { why, remedy } = fault;
  return {
    ...firstLineOf(place.node, subject),
    rule: "refused-object",
    place,
    why,
    message: `${why}${whatReadersDo(place, subject)}.`,
    remedy,
  };
};

/** With `Kind:` for `kind:` a manifest has no kind, and would pass as Helm values. */
export function miscasedKind({ typed }: Subject): Observation | undefined {
  const named = (name: string): Place | undefined =>
    typed.root?.children.find(({ entry }) => entry?.name.toLowerCase() === name);
  if (typed.kind !== undefined || !named("apiversion")) return undefined;
  const place = named("kind");
  if (!place?.entry || place.entry.name === "kind" || childNamed(place.parent ?? place, "kind"))
    return undefined;
  const { key, name } = place.entry;
  return {
    ...spanOf(key),
    rule: "field-case",
    severity: "error",
    why: "The field is spelled kind",
    message: `Names must match exactly, so ${name} is not kind, and kubectl refuses an object with no kind.`,
    remedy: { label: "Rename", edits: replace(key, "kind") },
  };
}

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
  const { apply, create } = subject.readings;
  if (
    subject.typed.parsed.syntax === "json" &&
    !apply.refusal &&
    !create.refusal &&
    !subject.readings["server-side"].refusal
  ) {
    return {
      ...firstLineOf(root.node, subject),
      rule: "other-tools",
      severity: "note",
      why: "JSON that is not also YAML",
      message: `kubectl reads this as JSON, but Go and Helm read it as YAML and refuse it, with: ${excerpt(refusal, 300)}`,
    };
  }
  return {
    ...firstLineOf(root.node, subject),
    rule: "refused-object",
    severity: "error",
    why: "Refused as a whole",
    message: `This document is refused as a whole, with: ${excerpt(refusal, 300)}`,
  };
}
