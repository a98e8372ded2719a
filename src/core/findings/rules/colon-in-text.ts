import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { firstLineOf, quoted, replace } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { isCommandLine, isLeftOut } from "../shared/places.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { quoting, thatHelp } from "../syntax/trials.ts";
import { excerpt, mismatchSentence } from "../wording.ts";
import { collectionAsString } from "./collection-as-string.ts";

/** A chart may take `- --level: debug` as a map, but no key is `--listen=:` or `echo a`. */
const isPartOfCommand = (key: string, list: Place | undefined): boolean =>
  /^--?\w[^=]*=|^:$/.test(key) || (isCommandLine(list) && key.includes(" "));

/** `- --listen=::` and `- echo a: b` are maps. */
function inItem(place: Place, context: RuleContext): Report | undefined {
  const { node, type, parent, children } = place;
  const [only] = children;
  if (node.kind !== "map" || node.flow || node.pairs.length > 1 || !only?.entry) return undefined;
  if (type.kind === "unknown" && !isPartOfCommand(only.entry.keyText, parent)) return undefined;
  const text = context.source(node).trimEnd();
  const span = { from: node.from, to: node.from + text.length };
  if (node.tag || node.anchor || !context.isOneLine(span) || /(^|\s)[&*]\w/.test(text))
    return undefined;
  // With a value after the colon it may as well be a slip for `=`, or a map in the wrong list.
  const sure =
    type.kind === "string" &&
    !type.guessed &&
    isLeftOut(only) &&
    context.kubectlRefuses(place) &&
    isPartOfCommand(only.entry.keyText, parent);
  const edits = replace(span, quoted(text, context));
  return {
    ...firstLineOf(node, context),
    place,
    why: "A colon before a space or line end makes a map",
    message: () => mismatchSentence(place, context),
    fixes: [{ label: "Quote", edits, sure, meant: { value: text } }],
    masks: "inside",
  };
}

/** `a: note: b`, and `a: x:`. */
function inValue({ problem, line }: ProblemSite, context: RuleContext): Report | undefined {
  if (!line.hasKey || problem.from < line.value.from) return undefined;
  const text = context.source(line.value);
  const [, name, tag] = /^([^\s"']+): +(\S+)$/.exec(text) ?? [];
  const isImage = /(^|[\s"'])image["']? *: +$/.test(
    line.text.slice(0, line.value.from - line.from),
  );
  const isOneWord = tag !== undefined && (isImage || /^v?\d/.test(tag));
  const closing: Correction = {
    label: "Remove the space",
    edits: isOneWord
      ? replace(line.value, quoted(`${name}:${tag}`, context).replace(/^"([a-z].*)"$/i, "$1"))
      : [],
  };
  const curly = /^“([^“”]*)”$/.exec(text)?.[1];
  const straight = curly && {
    label: "Straighten",
    edits: replace(line.value, quoted(curly, context)),
  };
  // No image has a space in its name, so there quotes would only hide the mistake.
  const canQuote = !straight && !/^["']/.test(text) && !(isImage && isOneWord);
  return {
    ...line.value,
    why: "A colon before a space or line end makes a key",
    message: `${excerpt(text)} has a colon before a space or the end of the line, which YAML takes as a second key on the same line.`,
    fixes: [
      ...thatHelp([straight || closing], context),
      ...(canQuote ? quoting(line.value, context) : []),
    ],
  };
}

export const colonInText = defineRule({
  id: "colon-in-text",
  summary: "A colon before a space or the end of the line turns text into a map.",
  help: "In unquoted text, a colon with a space or the end of the line after it starts a key. Put the text in quotes or, as in image: nginx:1.25, remove the space.",
  severity: "warning",
  supersedes: [collectionAsString],
  places: [{ is: ["map"], in: ["string", "unknown"], under: "list", check: inItem }],
  problems: [{ codes: ["mapping-value-not-allowed"], check: inValue }],
});
