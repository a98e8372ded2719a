import type { Node } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import type { Edit } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import type { Correction } from "../rule.ts";
import { hasShapeOf, isLeftOut, isTypedBySchema, placeAt } from "../shared/places.ts";
import { shortPath } from "../wording.ts";
import { columnsFor, oddnessOf } from "./columns.ts";
import { shapeOfLine } from "./line-shape.ts";
import { isBetter, tryOut } from "./trials.ts";

const MOST_OFFERED = 4;

/** One line at another indent, which gives a document that parses and has the schema's shape. */
export interface Fit {
  readonly line: number;
  readonly column: number;
  readonly edit: Edit;
  readonly root: Place;
  /** What the line has become. */
  readonly place: Place;
  /** It is a document of a kind that a schema describes. */
  readonly isTyped: boolean;
  /** No value is refused either. */
  readonly decodes: boolean;
  /** How many keys it leaves with nothing, which few documents have. */
  readonly blanks: number;
}

export interface Search {
  /** One for each meaning, the likeliest first. */
  readonly fits: readonly Fit[];
  /** The fit that is the only one to decode, in a document that kubectl refuses today. */
  readonly only?: Fit;
  /** Edits of the faulty line that mend its syntax error, whatever else is wrong. */
  readonly partial: readonly Correction[];
}

const indentLabel = (column: number): string =>
  column === 0 ? "Remove the indent" : `Indent by ${column}`;

export const isMisfit = (place: Place): boolean =>
  place.unknownField || (isTypedBySchema(place.type) && !hasShapeOf(place, place.type));

/** How many keys are left with nothing; undefined if a field does not fit or is written twice. */
export function blanksIn(place: Place): number | undefined {
  if (isMisfit(place) || place.overridden.some(({ entry }) => !entry?.mergedBy)) return undefined;
  let blanks = isLeftOut(place) ? 1 : 0;
  for (const child of place.children) {
    const more = blanksIn(child);
    if (more === undefined) return undefined;
    blanks += more;
  }
  return blanks;
}

function meaningOf(node: Node): string {
  if (node.kind === "alias") return "*";
  if (node.kind === "scalar") return JSON.stringify(node.text);
  if (node.kind === "list") return `[${node.items.map(meaningOf).join()}]`;
  return `{${node.pairs.map(({ key, value }) => `${meaningOf(key)}:${meaningOf(value)}`).join()}}`;
}

const isDeclared = ({ place }: Fit): boolean =>
  place.parent?.type.fields?.has(place.entry?.name ?? "") ?? false;

/** Block text takes any indent, and so do the parts of a document that have no schema. */
function isPinnedDown({ place: { node, parent, entry }, edit }: Fit): boolean {
  const isBlock = node.kind === "scalar" && (node.style === "literal" || node.style === "folded");
  if (isBlock && edit.from > (entry?.key ?? node).from) return false;
  return parent !== undefined && isTypedBySchema(parent.type);
}

/** An edit that empties a key, or makes an item with no name, has traded one fault for another. */
function leavesGap({ place, root, edit }: Fit): boolean {
  const lacksField = ({ type, children }: Place): boolean =>
    type.required?.some((name) => !children.some(({ entry }) => entry?.name === name)) ?? false;
  const startsAbove = ({ entry, node }: Place): boolean => (entry?.key ?? node).from < edit.from;
  let last = root;
  for (let inner; (inner = last.children.findLast(startsAbove));) last = inner;
  const startsItem = place.index === 0 && place.parent?.parent?.node.kind === "list";
  return isLeftOut(place) || isLeftOut(last) || (startsItem && lacksField(place.parent ?? place));
}

function onlyFit(fits: readonly Fit[], context: RuleContext): Fit | undefined {
  const [best, ...others] = fits;
  if (!best?.decodes || !best.isTyped || !isPinnedDown(best) || leavesGap(best)) return undefined;
  const { serverReadings, typed } = context;
  if (typed.root && serverReadings.some(({ refusal }) => !refusal)) return undefined;
  // A line that is a field with a faulty value has not been shown to be an entry of a free map.
  const isRival = (fit: Fit): boolean => fit.decodes || (isDeclared(fit) && !isDeclared(best));
  return others.some(isRival) ? undefined : best;
}

/** Tries each line at each indent that could fit, for a fault that shows on `faultLine`. */
export function searchIndents(
  lines: readonly number[],
  faultLine: number | undefined,
  context: RuleContext,
): Search {
  const byMeaning = new Map<string, { fit: Fit; oddness: number }>();
  const partial: Correction[] = [];
  let isComplete = true;
  for (const line of new Set(lines)) {
    const shape = shapeOfLine(line, context);
    const from = shape.from + (shape.text.startsWith("\ufeff") ? 1 : 0);
    for (const column of columnsFor(shape, faultLine, context)) {
      const edit = { from, to: shape.from + shape.indent, insert: " ".repeat(column) };
      const parsed = tryOut([edit], context);
      isComplete &&= parsed !== undefined;
      if (parsed && context.typed.parsed.problem && line === faultLine && isBetter(parsed, context))
        partial.push({ label: indentLabel(column), edits: [edit] });
      if (!parsed?.root || parsed.ignored) continue;
      const typed = context.environment.type(parsed);
      const { root, role } = typed;
      const blanks = root && blanksIn(root);
      if (!root || blanks === undefined) continue;
      const isTyped = isTypedBySchema(root.type) && role !== "other-tool";
      const place = placeAt(root, from + column + shape.column - shape.indent);
      const decodes = !context.of(typed).hasRefusedPlace;
      const [meaning, oddness] = [meaningOf(parsed.root), oddnessOf(column, shape, context)];
      if ((byMeaning.get(meaning)?.oddness ?? Infinity) <= oddness) continue;
      const fit = { line, column, edit, root, place, isTyped, decodes, blanks };
      byMeaning.set(meaning, { fit, oddness });
    }
  }
  const all = [...byMeaning.values()].map(({ fit }) => fit);
  // An indent that takes an object's kind away fits anything, and means nothing.
  const hasKind = all.some(({ root }) => root.type.resource) || context.typed.kind !== undefined;
  const fits = all
    .filter(({ root }) => !hasKind || root.type.resource)
    .sort(
      (a, b) =>
        Number(b.isTyped) - Number(a.isTyped) ||
        Number(b.decodes) - Number(a.decodes) ||
        a.blanks - b.blanks ||
        Number(isDeclared(b)) - Number(isDeclared(a)),
    );
  return { fits, only: isComplete ? onlyFit(fits, context) : undefined, partial };
}

/** The map or list that a place stands in. */
export const destinationOf = (place: Place): string =>
  (place.parent && shortPath(place.parent)) || "the top level";

function labelOf(fit: Fit, all: readonly Fit[]): string {
  const { place, column, edit } = fit;
  const { entry, node, parent } = place;
  if (all.length === 1) return indentLabel(column);
  const name = entry?.keyText.slice(0, 20);
  if ((entry?.key ?? node).from < edit.from) return `Add to ${name ?? "the item above"}`;
  const isNewItem = !entry || (place.index === 0 && parent?.parent?.node.kind === "list");
  let host = isNewItem && entry ? parent?.parent : parent;
  while (host && !host.entry) host = host.parent;
  const where = host?.entry ? `in ${host.entry.keyText.slice(0, 20)}` : "at the top";
  return `Put ${isNewItem ? "the item" : name} ${where}`;
}

/** The only fit as a sure fix, or else each fit as a suggestion. */
export function fixesFrom({ fits, only, partial }: Search): Correction[] {
  if (only) return [{ label: labelOf(only, [only]), edits: [only.edit], sure: true }];
  const offered = fits.filter(({ decodes }) => decodes || !fits[0]?.decodes).slice(0, MOST_OFFERED);
  if (offered.length === 0) return partial.slice(0, MOST_OFFERED);
  return offered.map((fit) => ({ label: labelOf(fit, offered), edits: [fit.edit] }));
}

export const reindentations = (
  lines: readonly number[],
  faultLine: number,
  context: RuleContext,
): Correction[] => fixesFrom(searchIndents(lines, faultLine, context));
