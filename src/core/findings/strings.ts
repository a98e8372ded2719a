import { goString, type ScalarNode } from "../parse/index.ts";
import type { Place } from "../schema/types.ts";
import type { Observation, PlaceRule, Remedy } from "./observation.ts";
import { rewriteAs, spanOf } from "./rewrite.ts";
import { isBooleanWord, PADDED_INTEGER, whyNotText } from "./spelling.ts";
import type { RuleContext } from "./context.ts";
import { describe, excerpt, mismatchSentence } from "./wording.ts";

const SECOND_READING =
  " A chart's output is read as YAML a second time, so quotes in the values file are not enough: the template needs | quote too.";

const QUOTED_IS_TRUE = " In quotes it would be true in a Helm if.";

const NAMES_AN_AMOUNT =
  /(cpu|ratio|rate|percent(age)?|slo|objective|weight|price|threshold|factor|multiplier|scale|backoff|amount|latitude|longitude)$/i;
const NAMES_A_VERSION_OR_ID =
  /version|tag|release|image|commit|sha|hash|revision|build|pass|secret|token|(id|key|node|python|java|dotnet|php|ruby)$/i;

function helmPrintsExponent(place: Place, node: ScalarNode, context: RuleContext): boolean {
  if (!context.likelyReaders.includes("helm") || typeof node.value === "boolean") return false;
  const size = Math.abs(Number(node.value));
  // Charts pass resources through toYaml, which prints large numbers in full.
  const isResource = place.parent?.parent?.entry?.name === "resources";
  return size >= 1e6 && Number.isFinite(size) && !isResource;
}

/** Without a type, `1.0` or `1e-3` is most likely a number; `1.10` or `007` most likely is not. */
function looksLikeText(place: Place, node: ScalarNode): boolean {
  const { text, value } = node;
  if (typeof value === "boolean") return isBooleanWord(node);
  if (text === String(value) || text === goString(value)) return false;
  if (PADDED_INTEGER.test(text) || /^(0x|\+\d{4})|^\d{17,}$/i.test(text)) return true;
  const name = place.entry?.name ?? "";
  if (/^[1-9]\d*\.\d*[1-9]0+$/.test(text) && !NAMES_AN_AMOUNT.test(name)) return true;
  const commitHash = text.length >= 6 && /^\d+e\d+$/i.test(text);
  return commitHash || NAMES_A_VERSION_OR_ID.test(name);
}

/** In a flat map or an image tag any scalar will do, as long as it comes out as it went in. */
function takesAnyScalar(place: Place, context: RuleContext): boolean {
  return context.typed.takenAs === "flat-map" || /tag$/i.test(place.entry?.name ?? "");
}

function guess(place: Place, node: ScalarNode, context: RuleContext): Observation | undefined {
  const known = place.type.kind !== "unknown";
  const alwaysText = known && !takesAnyScalar(place, context);
  const changes = known ? node.text !== goString(node.value) : looksLikeText(place, node);
  const exponent = helmPrintsExponent(place, node, context);
  if (node.tag || !(alwaysText || changes || exponent)) return undefined;

  const label = describe(node);
  const respelled = rewriteAs(label, node.value, place, context);
  const respellingMends =
    !alwaysText && !exponent && (!known || goString(node.value) === String(node.value));
  const value: Remedy = respellingMends ? respelled : { label, meant: respelled.meant };
  const text = rewriteAs(`the text "${excerpt(node.text)}"`, node.text, place, context);
  const preselected = known ? "text" : "value";
  const dilemma = { text, value, preselected, preselectedForHelm: "value" } as const;
  const helmAdvice = node.value === false ? QUOTED_IS_TRUE + SECOND_READING : SECOND_READING;
  const advice = context.likelyReaders.includes("helm") ? helmAdvice : "";
  if (alwaysText || changes) return notText(place, node, context, advice, { dilemma });

  const printed = context.readings.helm.keptAs(place);
  if (printed === node.text) return undefined;
  return {
    ...spanOf(node),
    rule: "helm-number",
    place,
    why: "Helm holds every number as a float",
    message: `Helm holds ${excerpt(node.text)} as a float, so {{ .Values… }} prints ${printed}; quote it, or have the template use | int64.`,
    dilemma,
  };
}

function notText(
  place: Place,
  node: ScalarNode,
  context: RuleContext,
  advice: string,
  { remedy, dilemma }: Pick<Observation, "remedy" | "dilemma">,
): Observation {
  return {
    from: node.from,
    to: node.to,
    rule: typeof node.value === "boolean" ? "boolean-as-string" : "number-as-string",
    place,
    why: whyNotText(node),
    message: mismatchSentence(place, context) + advice,
    remedy,
    dilemma,
  };
}

/** `helm template` names the template that each document came from. */
function isRenderedChart(context: RuleContext): boolean {
  const [first] = context.typed.parsed.comments;
  return first !== undefined && context.text.startsWith("# Source: ", first.from);
}

/** A word or a number where text is needed, or may be. */
export const scalarAsString: PlaceRule = (place, context) => {
  const { node, type } = place;
  if (node.kind !== "scalar" || typeof node.value === "string" || node.value === null) return;
  if (type.kind === "unknown" || (type.kind === "string" && type.guessed)) {
    return guess(place, node, context);
  }
  if (type.kind !== "string") return;
  const remedy = rewriteAs("Quote", node.text, place, context);
  return notText(place, node, context, isRenderedChart(context) ? SECOND_READING : "", { remedy });
};
