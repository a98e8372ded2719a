import type { ListNode, MapNode } from "../parse/tree.ts";
import { isElement } from "../readers/outcomes.ts";
import type { Place } from "../schema/types.ts";
import type { Edit, Span } from "../text/span.ts";
import { isDataEntry } from "./nulls.ts";
import type { PlaceRule, Remedy } from "./observation.ts";
import { firstLineOf, insertAt, quoted, reindent, replace, spanOf } from "./rewrite.ts";
import type { RuleContext } from "./context.ts";
import { excerpt, fieldName, mismatchSentence, NEEDS, whatReadersDo } from "./wording.ts";

/** A list or map in a string field was meant as text: a JSON snippet, or a file with no `|`. */
function asText(place: Place, node: ListNode | MapNode, context: RuleContext): Remedy | undefined {
  const source = context.source(node).trimEnd();
  const span = { from: node.from, to: node.from + source.length };
  if (node.tag || node.anchor || /(^|[\s[{,])[&*]\w/.test(source)) return undefined;
  const { entry, parent } = place;
  // Among labels or in a selector, a map is more likely a level too many than text.
  const holdsFiles = isDataEntry(place) || /annotations$/i.test(parent?.entry?.name ?? "");
  if (parent?.type.kind === "map" && !holdsFiles) return undefined;
  const besideKey = !entry || context.isOneLine({ from: entry.key.to, to: node.from });
  if (besideKey && context.isOneLine(span)) {
    // Tools write `{}` and `[]` for "nothing", which quotes would turn into something.
    if (place.children.length === 0 && place.parent?.type.kind === "object") return undefined;
    return {
      label: "Quote",
      edits: replace(span, quoted(source, context)),
      meant: { value: source },
    };
  }
  if (!entry || besideKey || !holdsFiles) return undefined;
  if (context.text[entry.key.to] !== ":" || entry.value !== node) return undefined;
  const { lines } = context;
  if (lines.columnAt(node.from) <= lines.columnAt(entry.key.from)) return undefined;
  return { label: "Add |", edits: insertAt(entry.key.to + 1, " |") };
}

/** A block starts below its key, and it is the key that does not belong there. */
function headOf({ node, entry, alias }: Place, context: RuleContext): Span {
  const below =
    entry &&
    !alias &&
    node.kind !== "scalar" &&
    !context.isOneLine({ from: entry.key.to, to: node.from });
  return below ? spanOf(entry.key) : firstLineOf(node, context);
}

/** `- --listen=::` and `- echo a: b` are maps whose key is part of a command, which no one means. */
function isFlagWithColon({ node, type, entry, parent }: Place): boolean {
  if (type.kind !== "unknown" || entry || node.kind !== "map" || node.pairs.length > 1)
    return false;
  const key = node.entries[0]?.keyText ?? "";
  const inCommand = /(args|command)$/i.test(parent?.entry?.name ?? "");
  return /^--?\w[^=]*=|^:$/.test(key) || (inCommand && /^-| /.test(key));
}

export const collectionAsString: PlaceRule = (place, context) => {
  const { node, type } = place;
  if (node.kind === "scalar" || (type.kind !== "string" && !isFlagWithColon(place))) return;
  const remedy = asText(place, node, context);
  const colon = node.kind === "map" && !node.flow && !place.entry && remedy !== undefined;
  if (!colon && (type.guessed || type.kind === "unknown")) return;
  return {
    ...headOf(place, context),
    rule: colon ? "colon-in-text" : "collection-as-string",
    place,
    why: colon ? "A colon before a space or line end makes a map" : `Reads as a ${node.kind}`,
    message: mismatchSentence(place, context),
    remedy,
    loss: !remedy?.meant,
  };
};

/** `app:web` and `-item` are plain text. */
export const missingSpace: PlaceRule = (place, context) => {
  const { node, type, entry } = place;
  if (node.kind !== "scalar" || node.style !== "plain" || !entry || place.alias) return;
  let span = spanOf(node);
  let gap: RegExp;
  if (node.from === node.to && node.from === entry.key.to && entry.key.kind === "scalar") {
    if (entry.key.style !== "plain") return;
    [span, gap] = [spanOf(entry.key), /^[\w./-]+:(?=[\w.][\w./-]*$)/g];
  } else if (type.kind === "list") gap = /^ *-(?=[^\s-])/gm;
  else if (type.kind === "map" || type.kind === "object") gap = /^ *[\w./-]+:(?=\S)/gm;
  else return;
  const onOwnLine = !context.isOneLine({ from: entry.key.to, to: node.from });
  if (span.from === node.from && !onOwnLine) return;

  const source = context.source(span);
  const edits = [...source.matchAll(gap)].flatMap((match) =>
    insertAt(span.from + match.index + match[0].length, " "),
  );
  if (edits.length === 0) return;
  const mark = type.kind === "list" ? "dash" : "colon";
  return {
    ...span,
    rule: "missing-space",
    place,
    why: `The ${mark} needs a space after it`,
    message: `${excerpt(source)} has no space after its ${mark}, so it is read as one piece of text${whatReadersDo(place, context)}.`,
    remedy: /(args|command)$/i.test(entry.name) ? undefined : { label: "Add space", edits },
    loss: true,
  };
};

/** `-name: A` is a key that starts with a dash. */
export const dashInKey: PlaceRule = (place, context) => {
  const { node, type } = place;
  const key =
    type.kind === "list" && node.kind === "map" && !node.flow ? node.pairs[0]?.key : undefined;
  if (key?.kind !== "scalar" || key.style !== "plain" || !/^-[a-z]/i.test(key.text)) return;
  return {
    ...spanOf(key),
    rule: "missing-space",
    place,
    why: "The dash needs a space after it",
    message: `${excerpt(key.text)} has no space after its dash, so it is read as a key where a list is needed${whatReadersDo(place, context)}.`,
    remedy: { label: "Add space", edits: insertAt(key.from + 1, " ") },
    loss: true,
  };
};

/** One item written without its dash or brackets. */
function asList(place: Place, context: RuleContext): Edit[] | undefined {
  const { node, type } = place;
  if (type.kind !== "list" || node.anchor || node.tag) return undefined;
  if (node.kind === "scalar") {
    const oneWord = type.element?.kind === "string" && /^[^\s,]+$/.test(node.text);
    if (!oneWord || node.style === "literal" || node.style === "folded") return undefined;
    return replace(node, `[${quoted(node.text, context)}]`);
  }
  const fields = type.element?.fields;
  if (node.kind !== "map" || node.flow || !node.entries.every(({ name }) => fields?.has(name))) {
    return undefined;
  }
  if (place.overridden.length > 0) return undefined;
  const { lines } = context;
  const rest = reindent(lines.lineAt(node.from) + 1, lines.lineAt(node.to - 1), 2, context);
  return [...insertAt(node.from, "- "), ...rest];
}

/** Any refusal that no other rule explains. */
export const wrongType: PlaceRule = (place, context) => {
  const { node, type } = place;
  const cause = context.refusalCause(place);
  if (!cause || cause === "unknown-field" || (type.guessed && cause !== "not-json")) return;
  const edits = asList(place, context);
  const need =
    cause === "out-of-range" ? `a whole number of ${type.bits ?? 64} bits` : NEEDS[type.kind];
  const wrote = excerpt(context.source(node)) || "An empty value";
  return {
    ...headOf(place, context),
    rule: "wrong-type",
    place,
    why: `Needs ${need}`,
    message:
      cause === "wrong-type"
        ? mismatchSentence(place, context)
        : `${fieldName(place)} needs ${need}, and ${wrote.replace(/^An /, "an ")} is not one${whatReadersDo(place, context)}.`,
    remedy: edits && { label: "Make a list", edits },
  };
};

/** Any silent change in a field of known type that no other rule explains. */
export const storedOtherwise: PlaceRule = (place, context) => {
  const { node, type, entry, unknownField } = place;
  const { kind, cause } = context.readings.create.outcomes.get(place) ?? {};
  if ((kind !== "changed" && kind !== "dropped") || unknownField) return;
  if (cause === "replaced" && entry) {
    return {
      ...spanOf(entry.key),
      rule: "stored-otherwise",
      place,
      why: "stringData has the same key",
      message: `stringData also has ${excerpt(entry.name)}, and kubectl stores that value in place of this one.`,
    };
  }
  const undeclared = cause === "unknown-field";
  if (!undeclared && (type.kind === "unknown" || !isElement(place))) return;
  return {
    ...firstLineOf(undeclared && entry ? entry.key : node, context),
    rule: "stored-otherwise",
    place,
    why: undeclared ? "An unknown field that is dropped" : `Needs ${NEEDS[type.kind]}`,
    message: undeclared
      ? `The schema has no field ${fieldName(place)}${whatReadersDo(place, context)}.`
      : mismatchSentence(place, context),
  };
};
