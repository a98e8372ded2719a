import type { Place } from "../../schema/types.ts";
import type { Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import type { Correction } from "../rule.ts";
import { nearbyDestination } from "../shared/destinations.ts";
import { mistypedField, recasedField } from "../shared/field-names.ts";
import { isLeftOut, placeAt } from "../shared/places.ts";
import { destinationOf, type Fit, fixesFrom, isMisfit, searchIndents } from "./reindent.ts";

/** One line at the wrong indent, in a document that parses and does not have its schema's shape. */
export interface Slip {
  /** The first place that does not fit. */
  readonly place: Place;
  readonly fixes: readonly Correction[];
  /** Its name may as well be mistyped, or newer than the schema. */
  readonly isDoubtful: boolean;
  /** Where that place belongs, if the slip is its own line. */
  readonly path?: string;
  /** The text in which other faults go away with it. */
  readonly effects?: Span;
}

const startOf = ({ entry, node }: Place): number => (entry?.key ?? node).from;

/** Its own line, its first child's and those that it stands under or should stand under. */
function suspectsOf(misfit: Place, { lines }: RuleContext): number[] {
  const suspects = [misfit, ...misfit.children.slice(0, 1)];
  for (let place: Place | undefined = misfit; place?.parent; place = place.parent) {
    const earlier = place.parent.children.filter(({ index }) => index < (place?.index ?? 0));
    suspects.push(place, ...earlier.filter(isLeftOut).slice(-2));
    // The line above may have left this place's map, and taken it along.
    if (place === misfit) suspects.push(...earlier.slice(-1));
  }
  return suspects.filter(({ alias }) => !alias).map((place) => lines.lineAt(startOf(place)));
}

/** The misfit as it stands once a fit is made. */
function landingOf(misfit: Place, { root, edit }: Fit): Place {
  const from = startOf(misfit);
  return placeAt(root, from + (from >= edit.to ? edit.insert.length - (edit.to - edit.from) : 0));
}

/** Any name fits a map of strings, so a mistyped or newer field would be hidden there, not mended. */
function isEvident(misfit: Place, fit: Fit): boolean {
  const { parent, entry, type } = landingOf(misfit, fit);
  if (!misfit.unknownField) {
    const isField = misfit.parent?.type.kind === "object";
    return !isField || (entry?.name === misfit.entry?.name && parent?.type.kind === "object");
  }
  if (recasedField(misfit)) return false;
  if (entry?.name !== misfit.entry?.name || type.kind === "unknown") return false;
  if (parent?.type.kind !== "map" || type.kind === "quantity") return true;
  const couldBeField = /^[a-z]\w*$/i.test(entry?.name ?? "");
  const wasEmpty = parent.children[0]?.entry === entry;
  return !couldBeField || (wasEmpty && !mistypedField(misfit));
}

function findSlip(context: RuleContext): Slip | undefined {
  const misfits = context.refusedPlaces.filter(isMisfit);
  const place = misfits.reduce<Place | undefined>(
    (first, each) => (first && startOf(first) <= startOf(each) ? first : each),
    undefined,
  );
  if (!place || place.alias || context.typed.parsed.syntax === "json") return undefined;
  const search = searchIndents(suspectsOf(place, context), undefined, context);
  // A wrong value or a near spelling is a likelier cause than an indent that only hides the field.
  const isAField = !place.unknownField || mistypedField(place) !== undefined;
  const fits = search.fits.filter((fit) => !isAField || isEvident(place, fit));
  const [best] = fits;
  if (!best) return undefined;
  // The field may instead have slipped together with its block, and then belongs somewhere else.
  const nearby = place.unknownField ? nearbyDestination(place, context) : undefined;
  const isElsewhere = fits.every((fit) => destinationOf(landingOf(place, fit)) !== nearby?.path);
  const moves =
    nearby?.edits && isElsewhere ? [{ label: `Move to ${nearby.path}`, edits: nearby.edits }] : [];
  const isClear = moves.length === 0 && isEvident(place, best);
  const only = isClear && search.only === best ? best : undefined;
  const isOwnLine = best.line === context.lines.lineAt(startOf(place));
  const end = place.parent?.node.to ?? place.node.to;
  return {
    place,
    fixes: [...moves, ...fixesFrom({ fits, only, partial: [] })],
    isDoubtful: moves.length === 0 && !fits.some((fit) => isEvident(place, fit)),
    path:
      isOwnLine && isClear && (only || fits.length === 1) ? destinationOf(best.place) : undefined,
    effects: best.decodes ? { from: Math.min(best.edit.from, startOf(place)), to: end } : undefined,
  };
}

const slips = new WeakMap<RuleContext, Slip | undefined>();

/** The slip of one line's indent that would explain why a place does not fit, if there is one. */
export function slipBehind(place: Place, context: RuleContext): Slip | undefined {
  if (!isMisfit(place) || context.typed.parsed.guessed) return undefined;
  if (!slips.has(context)) slips.set(context, findSlip(context));
  return slips.get(context);
}
