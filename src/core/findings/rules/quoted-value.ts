import type { Scalar } from "../../parse/index.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { replace, rewriteAs, spanOf } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { isMeantAsOctal, unquotedValue } from "../shared/spelling.ts";
import { excerpt, fieldName, mismatchSentence } from "../wording.ts";

/** Kubernetes takes a string in these as a port's name or a percentage, never as a number. */
const NAME_OR_PERCENTAGE = /^(targetPort|port|maxSurge|maxUnavailable|minAvailable)$/;

const PLAIN_DECIMAL = /^-?(0|[1-9]\d{0,17})(\.\d{1,15})?$/;

function unquote(value: Scalar, text: string, place: Place, context: RuleContext): Correction {
  if (place.type.fileMode && (/^0o?[0-7]+$/.test(text) || isMeantAsOctal(text))) {
    const mode = BigInt(`0o${text.replace("o", "")}`);
    // JSON has no octal.
    const written = context.typed.parsed.syntax === "json" ? String(mode) : `0${mode.toString(8)}`;
    return { label: "Unquote", edits: replace(place.node, written) };
  }
  const isAsWritten = typeof value === "boolean" || PLAIN_DECIMAL.test(text);
  const isRefused = place.type.kind === "int-or-string" || context.kubectlRefuses(place);
  return { ...rewriteAs("Unquote", value, place, context), sure: isAsWritten && isRefused };
}

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, type, entry } = place;
  if (node.kind !== "scalar" || type.guessed) return undefined;
  const name = entry?.name ?? "";
  const isNamed = type.kind === "int-or-string";
  if (isNamed && !(type.goType && NAME_OR_PERCENTAGE.test(name))) return undefined;
  const value = unquotedValue(node.text, type);
  if (value === undefined) return undefined;
  return {
    ...spanOf(node),
    place,
    severity: isNamed ? "error" : undefined,
    why: "Quotes make it a string",
    message: () =>
      isNamed
        ? `${excerpt(context.source(node))} is a string, which ${fieldName(place)} takes as ${/port/i.test(name) ? "the name of a port" : "a percentage"}: it decodes, and then fails validation.`
        : mismatchSentence(place, context),
    fixes: [unquote(value, node.text, place, context)],
  };
}

export const quotedValue = defineRule({
  id: "quoted-value",
  summary: "Quotes make text of a value that has to be a number or a boolean.",
  help: "Kubernetes does not turn a string into a number or a boolean, and takes a quoted port as a port's name. Remove the quotes.",
  severity: "warning",
  places: [{ is: ["quoted"], in: ["boolean", "integer", "number", "int-or-string"], check }],
});
