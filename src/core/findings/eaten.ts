import { parseDocument, type ScalarNode } from "../parse/index.ts";
import type { Place } from "../schema/types.ts";
import { encodeBase64 } from "./base64.ts";
import { doubleLoneBackslashes, hasUnmeantEscape } from "./backslashes.ts";
import { isDataEntry } from "./nulls.ts";
import type { PlaceRule } from "./observation.ts";
import { insertAt, quoted, replace, spanOf, withProperties } from "./rewrite.ts";
import { describe, excerpt, fieldName, whatReadersDo } from "./wording.ts";

const STANDARD_TAG =
  /^!(!|<tag:yaml\.org,2002:)(str|int|float|bool|null|binary|timestamp|map|seq|merge)>?$/;

const NOTE_TO_SELF =
  /^#(todo|fixme|note|xxx|noqa|nosec|gitleaks|pragma|checkov|kyaml|optional|required|default|change|replace)/i;
const HEX_COLOUR = /^#(?=\d*[a-f])([\da-f]{6}|[\da-f]{8}|([a-f])\2\2)\b/i;
const NAMES_FREE_TEXT = /descri|message|title|text|summary|note|subject|comment|^value$/i;
const NAMES_A_CHANNEL_OR_COLOUR = /channel|room|colou?r/i;
const NAMES_A_PASSWORD = /(passw(or)?d|pass|token)$/i;
const LEADS_INTO_A_NAME = /(^| )(in|to|at|on|see|join|via|from|for|of|and|use|channel|hashtag)$/i;

function holdsText({ type }: Place): boolean {
  return type.kind === "string" || type.kind === "bytes" || type.kind === "unknown";
}

function holdsPassword({ node, entry, parent }: Place): boolean {
  if (node.kind !== "scalar" || node.style !== "plain") return false;
  return NAMES_A_PASSWORD.test(entry?.name ?? "") || parent?.entry?.name === "stringData";
}

function textFor(place: Place, text: string): string {
  return place.type.kind === "bytes" ? encodeBase64(text) : text;
}

/** `password: !abc` and `password: &abc` are empty. */
export const swallowedByProperty: PlaceRule = (place, context) => {
  const { node } = place;
  if (!node.tag && !node.anchor) return;
  const empty = node.kind === "scalar" && node.from === node.to;
  const tag = node.tag && !STANDARD_TAG.test(node.tag.source) ? node.tag : undefined;
  const property =
    tag ?? ((empty || holdsPassword(place)) && !context.isAliased(node) ? node.anchor : undefined);
  if (!property) return;

  const whole = withProperties(node);
  const quotable =
    node.kind === "scalar" &&
    node.style === "plain" &&
    holdsText(place) &&
    context.isOneLine(whole) &&
    !context.isAliased(node);
  const what = tag ? "a tag" : "an anchor";
  const written = quoted(textFor(place, context.source(whole)), context);
  return {
    ...(quotable ? whole : spanOf(property)),
    rule: tag ? "swallowed-by-tag" : "swallowed-by-anchor",
    place,
    why: `A leading ${tag ? "!" : "&"} starts ${what}`,
    message: `${excerpt(property.source)} is read as ${what} and not as text, so for every reader ${fieldName(place)} is ${describe(node)}.`,
    outcome: node.kind === "scalar" ? { kind: "changed" } : undefined,
    remedy: quotable ? { label: "Quote", edits: replace(whole, written) } : undefined,
    loss: true,
  };
};

/** People do write `#comment` with no space, so a value has to look cut before it counts as cut. */
function looksCut(place: Place, node: ScalarNode, comment: string): boolean {
  if (!/^#[\p{L}\d{!]/u.test(comment) || NOTE_TO_SELF.test(comment)) return false;
  if (HEX_COLOUR.test(comment)) return true;
  const name = place.entry?.name ?? "";
  const parentName = place.parent?.entry?.name ?? "";
  const freeText =
    isDataEntry(place) ||
    NAMES_FREE_TEXT.test(name) ||
    /annotations$|^(args|command)$/i.test(parentName) ||
    (place.type.guessed === true && place.parent?.parent === undefined);
  const oneWord = !comment.includes(" ");
  const holdsToken = NAMES_A_CHANNEL_OR_COLOUR.test(name) || NAMES_A_PASSWORD.test(name);
  if (oneWord && (holdsToken || parentName === "stringData")) return true;
  if (node.text === "") return freeText && oneWord;

  const ending = node.text.slice(-40);
  // An issue's or a build's number follows a word; `24h #1 day` explains a setting.
  const numbered =
    /^#([A-Z]+-?)?\d+[A-Z]?($|[ ,;:)!]|\.$)/.test(comment) && /(^| )\p{L}{2,}:?$/u.test(ending);
  if (numbered) return freeText || place.type.kind === "unknown";
  return freeText && LEADS_INTO_A_NAME.test(ending);
}

/** `note: build #42` is "build", and `channel: #deploys` is null. */
export const cutByComment: PlaceRule = (place, context) => {
  const { node, type } = place;
  if (node.kind !== "scalar" || node.style !== "plain" || context.text[node.to] !== " ") return;
  const comment = context.commentAt(node.to + 1);
  const empty = node.from === node.to;
  if (!comment || (type.kind !== "string" && type.kind !== "unknown")) return;
  if (!(empty || typeof node.value === "string") || inBrackets(place)) return;
  const rest = context.source(comment).trimEnd();
  if (!looksCut(place, node, rest)) return;

  const span = { from: empty ? comment.from : node.from, to: comment.from + rest.length };
  const whole = empty ? rest : `${node.text} ${rest}`;
  const today = empty ? whatReadersDo(place, context) : " for every reader";
  return {
    ...span,
    rule: "cut-by-comment",
    place,
    why: "A # after a space starts a comment",
    message: `${excerpt(rest)} is read as a comment, so ${fieldName(place)} is ${describe(node)}${today}.`,
    outcome: { kind: "changed" },
    dilemma: {
      text: {
        label: `the text "${excerpt(whole, 30)}"`,
        edits: replace(span, quoted(whole, context)),
        meant: { value: whole, absorbsCommentAt: comment.from },
      },
      value: {
        label: "a comment",
        edits: empty ? undefined : insertAt(comment.from + 1, " "),
        meant: { value: node.value },
      },
      preselected: empty && isDataEntry(place) ? "text" : "value",
    },
  };
};

function inBrackets({ parent }: Place): boolean {
  return parent !== undefined && parent.node.kind !== "scalar" && parent.node.flow;
}

/** `"C:\temp\new"` holds a tab and a line break. */
export const escapedPath: PlaceRule = (place, context) => {
  const { node } = place;
  if (node.kind !== "scalar" || node.style !== "double") return;
  if (node.to - node.from === node.text.length + 2) return;
  const source = context.source(node);
  if (!hasUnmeantEscape(source)) return;
  const mended = doubleLoneBackslashes(source);
  const meant = parseDocument(mended, "yaml").root;
  if (mended === source || meant?.kind !== "scalar") return;
  return {
    ...spanOf(node),
    rule: "backslash",
    place,
    why: "In double quotes, \\ starts an escape",
    message: `In double quotes a backslash starts an escape, so for every reader ${excerpt(source)} holds control characters, such as a tab for \\t or a line break for \\n, in place of its backslashes.`,
    outcome: { kind: "changed" },
    remedy: {
      label: "Double the \\",
      edits: replace(node, mended),
      meant: { value: meant.text },
    },
  };
};
