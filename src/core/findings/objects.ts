import type { Entry } from "../parse/tree.ts";
import { builtInKinds, childNamed, isPrerelease, KUBERNETES_VERSION } from "../schema/index.ts";
import type { Place } from "../schema/types.ts";
import type { Observation, PlaceRule } from "./observation.ts";
import { firstLineOf, replace, spanOf } from "./rewrite.ts";
import type { RuleContext } from "./context.ts";
import { excerpt, fieldName, listOf, whatReadersDo } from "./wording.ts";

function refusalOf(context: RuleContext): string | undefined {
  return context.likelyReaders.map((reader) => context.readings[reader].refusal).find(Boolean);
}

/** Server-side apply tells the items of some lists apart by their key fields. */
export const listKey: PlaceRule = (place, context) => {
  const cause = context.refusalCause(place);
  if (cause !== "duplicate-item" && cause !== "keyless-item") return;
  const keys = listOf(place.parent?.type.listKeys?.map(({ name }) => name) ?? []) || "value";
  const fault = cause === "duplicate-item" ? `the same ${keys} as an earlier item` : `no ${keys}`;
  return {
    ...firstLineOf(place.node, context),
    rule: "list-key",
    place,
    why: `Has ${fault}`,
    message: `${fieldName(place)} has ${fault}${whatReadersDo(place, context)}.`,
  };
};

/** A kind that is served, but in another letter case or another `apiVersion`. */
function unservedKind(place: Place, context: RuleContext): Pick<Observation, "why" | "remedy"> {
  const { apiVersion = "", kind = "" } = place.parent?.type.resource ?? {};
  const alike = builtInKinds().filter((each) => each.kind.toLowerCase() === kind.toLowerCase());
  const recased = alike.find((each) => each.apiVersion === apiVersion);
  if (recased) {
    const edits = replace(place.node, context.source(place.node).replace(kind, recased.kind));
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
  context: RuleContext,
): Pick<Observation, "why" | "remedy"> | undefined {
  const { cause, missing = [] } = context.refusal(place) ?? {};
  if (cause === "unknown-kind") return unservedKind(place, context);
  if (cause === "not-an-object") return { why: "Needs both apiVersion and kind" };
  if (cause === "missing-field") return { why: `Lacks the required ${listOf(missing)}` };
  if (cause === "managed-fields") return { why: "The server keeps managedFields itself" };
  return undefined;
}

export const refusedObject: PlaceRule = (place, context) => {
  const fault = objectFault(place, context);
  if (!fault) return;
  const { why, remedy } = fault;
  return {
    ...firstLineOf(place.node, context),
    rule: "refused-object",
    place,
    why,
    message: `${why}${whatReadersDo(place, context)}.`,
    remedy,
  };
};

/** A document that would pass as Helm values, but is plainly on its way to kubectl. */
export function notAManifest(context: RuleContext): Observation | undefined {
  const { root, kind } = context.typed;
  if (!root || kind !== undefined || context.typed.role === "helm-values") return undefined;
  const named = (name: string): Entry | undefined =>
    root.children.find(({ entry }) => entry?.name.toLowerCase() === name)?.entry;
  const refused = {
    ...firstLineOf(root.node, context),
    rule: "refused-object",
    severity: "error",
  } as const;
  if (root.children.length === 2 && named("pulled") && named("digest")) {
    return {
      ...refused,
      why: "Helm's banner, not a manifest",
      message:
        "Helm prints these two lines when it pulls a chart from a registry, and kubectl refuses them as an object with no kind; delete them.",
    };
  }
  if (!named("apiversion")) return undefined;
  const miscased = named("kind");
  if (!miscased) {
    const message =
      "This object has an apiVersion and metadata but no kind, so kubectl refuses it.";
    return named("metadata") && { ...refused, why: "Has no kind", message };
  }
  if (childNamed(root, "kind")) return undefined;
  return {
    ...spanOf(miscased.key),
    rule: "field-case",
    severity: "error",
    why: "The field is spelled kind",
    message: `Names must match exactly, so ${miscased.name} is not kind, and kubectl refuses an object with no kind.`,
    remedy: { label: "Rename", edits: replace(miscased.key, "kind") },
  };
}

/** A refusal that belongs to no one value. */
export function refusedDocument(
  observations: readonly Observation[],
  context: RuleContext,
): Observation | undefined {
  const { root } = context.typed;
  const refusal = refusalOf(context);
  if (!root || !refusal) return undefined;
  const explained = observations.some(
    ({ place, rule }) => rule === "missing-separator" || (place && context.isRefused(place)),
  );
  if (explained) return undefined;
  const { apply, create } = context.readings;
  if (
    context.typed.parsed.syntax === "json" &&
    !apply.refusal &&
    !create.refusal &&
    !context.readings["server-side"].refusal
  ) {
    return {
      ...firstLineOf(root.node, context),
      rule: "other-tools",
      severity: "note",
      why: "JSON that is not also YAML",
      message: `kubectl reads this as JSON, but Go and Helm read it as YAML and refuse it, with: ${excerpt(refusal, 300)}`,
    };
  }
  return {
    ...firstLineOf(root.node, context),
    rule: "refused-object",
    severity: "error",
    why: "Refused as a whole",
    message: `This document is refused as a whole, with: ${excerpt(refusal, 300)}`,
  };
}
