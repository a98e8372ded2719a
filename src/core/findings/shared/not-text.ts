import { goString, type ScalarNode } from "../../parse/index.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { rewriteAs, spanOf } from "../rewrite.ts";
import type { Ambiguity, Correction, Report } from "../rule.ts";
import { describe, excerpt, mismatchSentence } from "../wording.ts";
import { nearbyDestination } from "./destinations.ts";
import { isLeftOut } from "./places.ts";
import { whyNotText } from "./spelling.ts";

const SECOND_READING =
  " A chart's output is read as YAML a second time, so quotes in the values file are not enough: the template needs | quote too.";

const QUOTED_IS_TRUE = " In quotes it would be true in a Helm if.";

/** `helm template` names the template that each document came from. */
function isRenderedChart({ typed, text }: RuleContext): boolean {
  const [first] = typed.parsed.comments;
  return first !== undefined && text.startsWith("# Source: ", first.from);
}

/** `hostNetwork: true` in a nodeSelector may as well be the pod's field, indented too far. */
function moveOutwards(place: Place, context: RuleContext): Correction | undefined {
  const { entry, parent, node } = place;
  if (!entry || parent?.type.kind !== "map" || node.kind !== "scalar") return undefined;
  const kind = typeof node.value === "boolean" ? "boolean" : "integer";
  let around = parent.parent;
  while (around && around.type.fields?.get(entry.name)?.kind !== kind) around = around.parent;
  const destination = around && nearbyDestination(place, context);
  return destination && { label: `Move to ${destination.path}`, edits: destination.edits };
}

const mapsWithBlocks = new WeakMap<Place, boolean>();

/** An empty key and then a block, in a map of strings: a key has slipped in and brought its fields along. */
function holdsSlippedBlock(map: Place | undefined): boolean {
  if (map?.type.kind !== "map") return false;
  let holds = mapsWithBlocks.get(map);
  if (holds === undefined) {
    const block = map.children.findIndex(({ node }) => node.kind !== "scalar" && !node.flow);
    holds = block > 0 && map.children.slice(0, block).some(isLeftOut);
    mapsWithBlocks.set(map, holds);
  }
  return holds;
}

function inStringField(place: Place, node: ScalarNode, context: RuleContext): Report {
  const quote = rewriteAs("Quote", node.text, place, context);
  const move = moveOutwards(place, context);
  const sure = context.kubectlRefuses(place) && !holdsSlippedBlock(place.parent);
  return {
    from: node.from,
    to: node.to,
    place,
    why: whyNotText(node),
    message: () =>
      mismatchSentence(place, context) + (isRenderedChart(context) ? SECOND_READING : ""),
    fixes: move ? [quote, move] : [{ ...quote, sure }],
  };
}

/** Text or value? Where another spelling of the value would raise no finding, that is its fix. */
export function textOrValue(
  place: Place,
  node: ScalarNode,
  canRespell: boolean,
  context: RuleContext,
): Ambiguity {
  const respelled = rewriteAs(describe(node), node.value, place, context);
  return {
    text: rewriteAs(`the text "${excerpt(node.text)}"`, node.text, place, context),
    value: canRespell ? respelled : { label: respelled.label, meant: respelled.meant },
    preselected: place.type.kind === "unknown" ? "value" : "text",
    preselectedForHelm: "value",
  };
}

/** Helm prints a number of a million or more with an exponent, unless it goes through toYaml. */
export function helmPrintsExponent(place: Place, node: ScalarNode, context: RuleContext): boolean {
  if (!context.mayBeHelmValues || typeof node.value === "boolean") return false;
  const size = Math.abs(Number(node.value));
  const isResource = place.parent?.parent?.entry?.name === "resources";
  return size >= 1e6 && Number.isFinite(size) && !isResource;
}

/** A boolean or a number where text is needed, or may be. With no type, `looksLikeText` decides. */
export function notText(
  place: Place,
  context: RuleContext,
  looksLikeText: (node: ScalarNode, key: string) => boolean,
): Report | undefined {
  const { node, type, entry } = place;
  if (node.kind !== "scalar") return undefined;
  if (type.kind === "string" && !type.guessed) return inStringField(place, node, context);
  if (node.tag) return undefined;

  const key = entry?.name ?? "";
  const isGuessed = type.kind === "string";
  // In a flat map or an image tag any scalar will do, as long as it comes out as it went in.
  const isAlwaysText = isGuessed && context.typed.role !== "string-map" && !/tag$/i.test(key);
  const changes = isGuessed ? node.text !== goString(node.value) : looksLikeText(node, key);
  if (!isAlwaysText && !changes) return undefined;

  const canRespell =
    !isAlwaysText &&
    !helmPrintsExponent(place, node, context) &&
    (!isGuessed || goString(node.value) === String(node.value));
  const helmAdvice = node.value === false ? QUOTED_IS_TRUE + SECOND_READING : SECOND_READING;
  return {
    ...spanOf(node),
    place,
    why: whyNotText(node),
    message: () => mismatchSentence(place, context) + (context.mayBeHelmValues ? helmAdvice : ""),
    question: textOrValue(place, node, canRespell, context),
  };
}
