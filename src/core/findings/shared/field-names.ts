import { nearestName } from "../../schema/index.ts";
import type { FieldType, Place } from "../../schema/types.ts";
import type { Edit } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { replace } from "../rewrite.ts";
import { shortPath } from "../wording.ts";

/** Past this many pairs of names, looking for near spellings would take seconds. */
const MOST_COMPARISONS = 100_000;

const folded = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

const foldedFields = new WeakMap<FieldType, Map<string, string>>();

/** The parent's field that differs from this key only in letter case, dashes and underscores. */
export function recasedField({ entry, parent }: Place): string | undefined {
  if (!entry || !parent?.type.fields) return undefined;
  let names = foldedFields.get(parent.type);
  if (!names) {
    names = new Map([...parent.type.fields.keys()].map((name) => [folded(name), name]));
    foldedFields.set(parent.type, names);
  }
  return names.get(folded(entry.name));
}

/** The parent's field that is one slip of the fingers away from this key. */
export function mistypedField({ entry, parent }: Place): string | undefined {
  const fields = parent?.type.fields;
  if (!entry || !fields || fields.size * parent.children.length > MOST_COMPARISONS)
    return undefined;
  return nearestName(entry.name, fields.keys());
}

const namesByParent = new WeakMap<Place, Set<string | undefined>>();

export function renameKey({ entry, parent }: Place, name: string): Edit[] | undefined {
  if (!entry || !parent || entry.key.kind === "alias") return undefined;
  let taken = namesByParent.get(parent);
  if (!taken) {
    taken = new Set(parent.children.map((child) => child.entry?.name));
    namesByParent.set(parent, taken);
  }
  if (taken.has(name)) return undefined;
  return replace(entry.key, entry.key.style === "plain" ? name : JSON.stringify(name));
}

/** What a field stands in, for a message. */
export const ownerOf = ({ parent }: Place, { typed }: RuleContext): string =>
  (parent && shortPath(parent)) || (typed.kind ?? "the document");
