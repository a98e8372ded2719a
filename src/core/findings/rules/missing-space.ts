import type { Place } from "../../schema/types.ts";
import type { Edit, Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { insertAfterEach, insertAt, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { isCommandLine } from "../shared/places.ts";
import { lineAbove, openLinesAbove } from "../syntax/line-shape.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { thatHelp } from "../syntax/trials.ts";
import { excerpt, whatReadersDo } from "../wording.ts";
import { misplacedField } from "./misplaced-field.ts";
import { nullAsString } from "./null-as-string.ts";

function tight(
  span: Span,
  mark: "dash" | "colon",
  readAs: string,
  edits: Edit[],
  place: Place,
  context: RuleContext,
): Report {
  return {
    ...spanOf(span),
    place,
    why: `The ${mark} needs a space after it`,
    message: () =>
      `${excerpt(context.source(span))} has no space after its ${mark}, so it is read as ${readAs}${whatReadersDo(place, context)}.`,
    // There `-c` may be the item `c`, or the flag `-c` with no dash before it.
    fixes: isCommandLine(place) ? [] : [{ label: "Add space", edits }],
    loss: true,
    masks: "inside",
  };
}

/** `{app:web}` has one key and no value. */
function inKey(place: Place, context: RuleContext): Report | undefined {
  const key = place.entry?.key;
  if (key?.kind !== "scalar" || key.style !== "plain" || place.node.to !== key.to) return undefined;
  const edits = place.alias
    ? []
    : insertAfterEach(key, /^[\w./-]+:(?=[\w.][\w./-]*$)/g, " ", context);
  return edits.length > 0
    ? tight(key, "colon", "one piece of text", edits, place, context)
    : undefined;
}

/** `app:web` and `-item` on lines of their own are plain text. */
function inBlock(place: Place, context: RuleContext): Report | undefined {
  const { node, type, entry, alias } = place;
  if (alias || (entry && context.isOneLine({ from: entry.key.to, to: node.from })))
    return undefined;
  const name = context.source(node).split(":", 1)[0] ?? "";
  if (!entry && !type.fields?.has(name)) return undefined;
  const isList = type.kind === "list";
  const edits = insertAfterEach(
    node,
    isList ? /^ *-(?=[^\s-])/gm : /^ *[\w./-]+:(?=\S)/gm,
    " ",
    context,
  );
  if (edits.length === 0) return undefined;
  return tight(node, isList ? "dash" : "colon", "one piece of text", edits, place, context);
}

/** `-name: A` is a key that starts with a dash. */
function dashedKey(key: Place["entry"], place: Place, context: RuleContext): Report | undefined {
  if (key?.key.kind !== "scalar" || key.key.style !== "plain" || !/^-[a-z]/i.test(key.name))
    return undefined;
  return tight(key.key, "dash", "a key", insertAt(key.key.from + 1, " "), place, context);
}

/** A line among keys that is no key itself, such as `name:web`. */
function amongKeys({ keyless }: ProblemSite, context: RuleContext): Report | undefined {
  const text = keyless ? context.source(keyless.value) : "";
  const [start] = /^[\w./-]+:(?=[^\s/])|^-(?=[^\s-])/.exec(text) ?? [];
  if (!keyless || !start || (start === "-" && keyless.column > keyless.indent)) return undefined;
  const mark = start === "-" ? "dash" : "colon";
  const owner = openLinesAbove(keyless.number, context).find(({ hasKey }) => hasKey);
  const mayBeFlag = start === "-" && /(args|command):/i.test(owner?.text ?? "");
  const edits = mayBeFlag ? [] : insertAt(keyless.value.from + start.length, " ");
  const fixes = thatHelp([{ label: "Add space", edits }], context);
  // An item such as `- host:80` is sound, and then the fault is in the line below it.
  if (fixes.length === 0 && keyless.column > keyless.indent) return undefined;
  return {
    ...keyless.value,
    why: `The ${mark} needs a space after it`,
    message: `${excerpt(text)} has no space after its ${mark}, so it is read as text where a key or an item belongs.`,
    fixes,
  };
}

/** The second field of `-name: A` is indented under a key that has a value. */
function aboveSecondField({ line }: ProblemSite, context: RuleContext): Report | undefined {
  const above = lineAbove(line.number, context);
  if (!above?.hasKey || line.indent <= above.indent) return undefined;
  const dash = above.from + above.indent;
  if (!/^-[a-z]\w*:/i.test(context.text.slice(dash, dash + 100))) return undefined;
  return {
    from: dash,
    to: above.value.from,
    why: "The dash needs a space after it",
    message: "This dash has no space after it, so it is part of a key and starts no item.",
    fixes: thatHelp([{ label: "Add space", edits: insertAt(dash + 1, " ") }], context),
  };
}

export const missingSpace = defineRule({
  id: "missing-space",
  summary: "A colon or a dash is only syntax when a space follows it.",
  help: "With no space after it, the colon of app:web and the dash of -item are part of the text. Add the space.",
  severity: "warning",
  supersedes: [nullAsString, misplacedField],
  places: [
    { is: ["null"], under: "map", check: inKey },
    { is: ["plain"], in: ["list", "map", "object"], check: inBlock },
    {
      is: ["map"],
      in: ["list"],
      check: (place, context) => dashedKey(place.children[0]?.entry, place, context),
    },
    { has: "unknown-field", check: (place, context) => dashedKey(place.entry, place, context) },
  ],
  problems: [
    { check: amongKeys },
    { codes: ["mapping-value-not-allowed", "expected-key"], check: aboveSecondField },
  ],
});
