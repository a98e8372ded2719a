import { resolvePlain, type Scalar } from "../parse/index.ts";
import type { FieldKind, Place } from "../schema/types.ts";
import type { PlaceRule, Remedy } from "./observation.ts";
import { insertAt, replace, rewriteAs, spanOf } from "./rewrite.ts";
import { PADDED_INTEGER } from "./spelling.ts";
import type { RuleContext } from "./context.ts";
import { excerpt, fieldName, mismatchSentence } from "./wording.ts";

const NUMERIC: readonly FieldKind[] = ["integer", "number", "quantity", "int-or-string"];

/** Kubernetes takes a string in these as a port's name or a percentage, never as a number. */
const NAME_OR_PERCENTAGE = /^(targetPort|port|maxSurge|maxUnavailable|minAvailable)$/;

const COUNTS_BYTES = /(^|\.)(memory|storage|ephemeral-storage|hugepages-\w+|sizeLimit)$/;

/** The boolean or number that a text spells, if it is of the kind that the place needs. */
export function unquotedValue(text: string, { type }: Place): Scalar | undefined {
  const octalMode = type.fileMode === true && /^0o?[0-7]{1,4}$/.test(text);
  const value = resolvePlain(PADDED_INTEGER.test(text) && !octalMode ? decimal(text) : text);
  if (type.kind === "boolean") return typeof value === "boolean" ? value : undefined;
  if (typeof value === "bigint" && NUMERIC.includes(type.kind)) {
    return type.kind !== "integer" || BigInt.asIntN(type.bits ?? 64, value) === value
      ? value
      : undefined;
  }
  return type.kind === "number" && Number.isFinite(value) ? value : undefined;
}

function decimal(padded: string): string {
  return padded.replaceAll("_", "").replace(/^([-+]?)0+(?=\d)/, "$1");
}

/** Quoting is the fault: `replicas: "3"`, `targetPort: "8443"`. */
export const quotedValue: PlaceRule = (place, context) => {
  const { node, type } = place;
  if (node.kind !== "scalar" || typeof node.value !== "string" || type.guessed) return;
  const named =
    type.kind === "int-or-string" &&
    context.typed.takenAs === "built-in" &&
    NAME_OR_PERCENTAGE.test(place.entry?.name ?? "");
  if (!named && type.kind !== "boolean" && type.kind !== "integer" && type.kind !== "number")
    return;
  const value = unquotedValue(node.text, place);
  if (value === undefined || (node.style !== "single" && node.style !== "double")) return;

  const remedy = unquote(value, node.text, place, context);
  return {
    ...spanOf(node),
    rule: "quoted-value",
    place,
    why: "Quotes make it a string",
    message: named
      ? `${excerpt(context.source(node))} is a string, which ${fieldName(place)} takes as ${/port/i.test(place.entry?.name ?? "") ? "the name of a port" : "a percentage"}: it decodes, and then fails validation.`
      : mismatchSentence(place, context),
    remedy,
  };
};

/** A mode that was meant as octal stays so, unless the file is JSON, which has no octal. */
function unquote(value: Scalar, text: string, place: Place, context: RuleContext): Remedy {
  const isOctal = place.type.fileMode && (/^0o?[0-7]+$/.test(text) || meantAsOctal(text));
  const mode = isOctal ? BigInt(`0o${text.replace("o", "")}`) : undefined;
  const remedy = rewriteAs("Unquote", mode ?? value, place, context);
  if (mode === undefined || context.typed.parsed.syntax === "json") return remedy;
  return { ...remedy, edits: replace(place.node, `0${mode.toString(8)}`) };
}

/** `0100` is 64. */
export const paddedInteger: PlaceRule = (place, context) => {
  const { node, type } = place;
  if (node.kind !== "scalar" || typeof node.value !== "bigint" || type.fileMode) return;
  if (!PADDED_INTEGER.test(node.text) || !NUMERIC.includes(type.kind)) return;
  const asWritten = BigInt(decimal(node.text));
  if (asWritten === node.value || context.isRefused(place)) return;
  return {
    ...spanOf(node),
    rule: "padded-integer",
    place,
    why: "A leading zero means octal",
    message: `${node.text} has a leading zero, so every reader takes it as octal and ${fieldName(place)} becomes ${node.value}, not ${asWritten}.`,
    outcome: { kind: "changed" },
    dilemma: {
      text: rewriteAs(`${asWritten}, as written`, asWritten, place, context),
      value: rewriteAs(`${node.value}, as read today`, node.value, place, context),
      preselected: "value",
    },
  };
};

/** Digits that chmod users type. Decimal modes in real use, such as 420 and 511, never qualify. */
function meantAsOctal(text: string): boolean {
  if (!/^[4-7][0-7]{2}$/.test(text)) return false;
  const [owner = 0, group = 0, others = 0] = Array.from(text, Number);
  const narrows = (group & ~owner) === 0 && (others & ~group) === 0;
  return Number(text) > 0o777 || (narrows && !/[123]/.test(text));
}

function permissions(mode: number): string {
  return Array.from("rwxrwxrwx", (flag, at) => (mode & (0o400 >> at) ? flag : "-")).join("");
}

/** `defaultMode: 440` is 0670. */
export const decimalFileMode: PlaceRule = (place, context) => {
  const { node } = place;
  if (!place.type.fileMode || node.kind !== "scalar" || typeof node.value !== "bigint") return;
  if (!meantAsOctal(node.text)) return;
  const mode = Number(node.value);
  const actual = `0${mode.toString(8)}`;
  const comment = context.commentOnLine(node.to);
  if (comment && context.source(comment) === `# ${actual}`) return;

  const meant = Number.parseInt(node.text, 8);
  const effect = mode > 0o777 ? "which is past the largest mode, 0777" : permissions(mode);
  return {
    ...spanOf(node),
    rule: "decimal-file-mode",
    place,
    why: `Decimal ${mode} is mode ${actual}`,
    message: `${mode} is decimal, so every reader takes it as the mode ${actual} (${effect}); the mode 0${node.text} (${permissions(meant)}) is ${meant} in decimal.`,
    remedy: {
      label: "Make octal",
      edits:
        context.typed.parsed.syntax === "json"
          ? replace(node, String(meant))
          : insertAt(node.from, "0"),
    },
  };
};

/** `memory: 768m` is less than one byte. The server's own `1288490188800m` (1.2Gi) is fine. */
export const milliBytes: PlaceRule = (place, context) => {
  const { node, type, entry } = place;
  if (node.kind !== "scalar" || !node.text.endsWith("m") || !entry) return;
  if (!COUNTS_BYTES.test(entry.name) || !/^[1-9]\d{0,5}m$/.test(node.text)) return;
  if (place.parent?.entry?.name === "maxLimitRequestRatio") return;
  const inResources = /^(limits|requests)$/.test(place.parent?.entry?.name ?? "");
  if (type.kind !== "quantity" && !(inResources && type.kind !== "string")) return;

  const amount = node.text.slice(0, -1);
  const source = context.source(node);
  return {
    ...spanOf(node),
    rule: "milli-bytes",
    place,
    why: "m means thousandths; Mi means mebibytes",
    message: `${node.text} is ${Number(amount) / 1000} bytes, since m means thousandths, and every reader accepts it; ${amount} mebibytes is ${amount}Mi.`,
    remedy: { label: "Use Mi", edits: replace(node, source.replace(node.text, `${amount}Mi`)) },
  };
};
