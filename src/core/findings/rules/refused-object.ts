import type { Reading } from "../../readers/types.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { firstLineOf, replace } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { reindentations } from "../syntax/reindent.ts";
import { excerpt, listOf, whatReadersDo } from "../wording.ts";

function objectFault(place: Place, context: RuleContext): Report | undefined {
  const { cause, missing = [] } = context.refusal(place) ?? {};
  let why: string;
  if (cause === "not-an-object" && (place.parent || place.type.resource))
    why = "Needs both apiVersion and kind";
  else if (cause === "missing-field") why = `Lacks the required ${listOf(missing)}`;
  else if (cause === "managed-fields") why = "The server keeps managedFields itself";
  else return undefined;
  const message = (): string => `${why}${whatReadersDo(place, context)}.`;
  return { ...firstLineOf(place.node, context), place, why, message };
}

const fieldOf = (map: Place, name: string): Place | undefined =>
  map.children.find(({ entry }) => entry?.name.toLowerCase() === name);

function removeSeparator({ text, lines }: RuleContext): Correction[] {
  const isBare = text.startsWith("---") && lines.text(0).trim() === "---";
  return isBare
    ? [{ label: "Remove ---", edits: replace({ from: 0, to: lines.start(1) }, "") }]
    : [];
}

/** A document that is on its way to kubectl, and names no kind. */
function withoutKind(root: Place, context: RuleContext): Report | undefined {
  const span = firstLineOf(root.node, context);
  if (root.children.length === 2 && fieldOf(root, "pulled") && fieldOf(root, "digest")) {
    return {
      ...span,
      why: "Helm's banner, not a manifest",
      message:
        "Helm prints these two lines when it pulls a chart from a registry, and kubectl refuses them as an object with no kind; delete them.",
    };
  }
  const { role, parsed } = context.typed;
  const kind = fieldOf(root, "kind")?.entry?.name;
  // `Kind:` and ignored text are causes with rules of their own.
  if (role !== "manifest" || parsed.ignored || (kind ?? "kind") !== "kind") return undefined;
  // The tools skip a document that is only `null`.
  if (!context.wholeRefusal) return undefined;
  const indented = root.children.flatMap((child) => fieldOf(child, "kind")?.entry?.key ?? []);
  const lines = indented.slice(0, 2).map(({ from }) => context.lines.lineAt(from));
  if (kind || fieldOf(root, "apiversion")) {
    const message = "This object names no kind, so kubectl refuses it.";
    const fixes = lines.flatMap((line) => reindentations([line], line, context));
    return { ...span, why: "Has no kind", message, fixes };
  }
  return {
    ...span,
    why: "Has no apiVersion and kind",
    message:
      "This document has no apiVersion and kind, so kubectl refuses it. If it is the rest of the object above, the --- between them has cut that in two.",
    fixes: removeSeparator(context),
  };
}

/** A refusal that belongs to no one value. */
function wholeDocument(root: Place, context: RuleContext): Report | undefined {
  const noKind = context.typed.kind === undefined ? withoutKind(root, context) : undefined;
  const refusal = context.wholeRefusal;
  if (noKind || !refusal || context.hasRefusedPlace) return noKind;
  const hasRefusedKey = ({ keys }: Reading): boolean =>
    [...keys.values()].some(({ kind }) => kind === "refused");
  if (context.serverReadings.some(hasRefusedKey)) return undefined;
  const isJson = context.typed.parsed.syntax === "json";
  if (isJson && !context.serverReadings.some((reading) => reading.refusal)) return undefined;
  return {
    ...firstLineOf(root.node, context),
    why: "Refused as a whole",
    message: `This document is refused as a whole, with: ${excerpt(refusal, 300)}`,
  };
}

export const refusedObject = defineRule({
  id: "refused-object",
  summary: "kubectl refuses the object as a whole.",
  help: "Every document that goes to kubectl needs an apiVersion and a kind. A stray --- leaves the rest of an object with neither.",
  severity: "error",
  fallback: true,
  places: [{ has: "not-kept", check: objectFault }],
  document: wholeDocument,
});
