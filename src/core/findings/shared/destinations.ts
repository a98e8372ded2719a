import { childNamed } from "../../schema/index.ts";
import type { FieldType, Place } from "../../schema/types.ts";
import type { Edit, Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { lastLineOf } from "../rewrite.ts";
import { shortPath } from "../wording.ts";
import { moveLines, pairSpan } from "./entries.ts";
import { hasShapeOf, isLeftOut } from "./places.ts";

/** Where a field at the wrong indent belongs, and the edit that puts it there. */
export interface Destination {
  readonly path: string;
  readonly edits?: readonly Edit[];
}

/** Longer runs of unknown fields are not a slip of indentation. */
const LONGEST_RUN = 32;
const SEARCH_DEPTH = 4;

function takes(host: Place, stray: Place): boolean {
  const { type } = host;
  const name = stray.entry?.name ?? "";
  const field = type.kind === "map" && isLeftOut(host) ? type.element : type.fields?.get(name);
  return hasShapeOf(stray, field) && !host.children.some((child) => child.entry?.name === name);
}

/** The maps that a line could join by being indented further, outermost first. */
function mapsAbove(stray: Place): Place[] {
  const siblings = stray.parent?.children ?? [];
  const position = Math.min(stray.index, siblings.length - 1);
  const before = siblings.slice(Math.max(0, position - LONGEST_RUN), position + 1);
  const maps: Place[] = [];
  let above = before.findLast((sibling) => sibling.index < stray.index && !sibling.unknownField);
  for (; above; above = above.children.at(-1)) maps.push(above);
  return maps;
}

/** The maps that a line could join by being indented less, innermost first. */
function mapsAround(stray: Place): Place[] {
  const maps: Place[] = [];
  for (let around = stray.parent?.parent; around; around = around.parent) maps.push(around);
  return maps;
}

const runs = new WeakMap<Place, Span>();

/** Any name fits a map, so the unknown fields below an empty one move into it together. */
function runAfter(host: Place, stray: Place): Span {
  let run = runs.get(host);
  if (!run) {
    const siblings = stray.parent?.children ?? [];
    let [first, last] = [siblings.indexOf(stray), siblings.indexOf(stray)];
    const joins = (sibling: Place | undefined): boolean =>
      sibling?.unknownField === true && takes(host, sibling);
    while (joins(siblings[first - 1])) first--;
    while (joins(siblings[last + 1])) last++;
    run = { from: siblings[first]?.entry?.key.from ?? 0, to: siblings[last]?.entry?.value.to ?? 0 };
    runs.set(host, run);
  }
  return run;
}

function moveInto(host: Place, stray: Place, context: RuleContext): Edit[] | undefined {
  const { entry, parent } = stray;
  const { node } = host;
  if (!entry || entry.mergedBy || stray.alias || host.alias) return undefined;
  if (parent?.node.kind !== "map" || parent.node.flow) return undefined;
  const { lines } = context;
  const span =
    isLeftOut(host) && host.type.kind === "map" ? runAfter(host, stray) : pairSpan(entry);
  let column: number;
  if (node.kind === "map" && !node.flow) column = lines.columnAt(node.from);
  else if (isLeftOut(host) && host.entry) column = lines.columnAt(host.entry.key.from) + 2;
  else return undefined;

  // A field that moves outwards goes after the host's entry that it stood in.
  let after = host;
  if (node.from <= span.from && span.to <= node.to) {
    for (after = stray; after.parent && after.parent !== host;) after = after.parent;
  }
  const line = lastLineOf(after.node, context) + 1;
  const edits = moveLines(span, line, column - lines.columnAt(span.from), context);
  const reorders = edits?.some((edit) => edit.insert.trim() !== "") ?? false;
  // An alias has to stay after its anchor.
  return reorders && context.typed.parsed.expansion.values > 0 ? undefined : edits;
}

/** The nearest map that has a field of this one's name and shape, and lacks it. */
export function nearbyDestination(stray: Place, context: RuleContext): Destination | undefined {
  const host =
    (stray.unknownField ? mapsAbove(stray) : []).find((map) => takes(map, stray)) ??
    mapsAround(stray).find((map) => takes(map, stray));
  if (!host) return undefined;
  return { path: shortPath(host) || "the top level", edits: moveInto(host, stray, context) };
}

const pathsByType = new WeakMap<FieldType, Map<string, string[]>>();

/** For each field name a few levels below a type, the paths of the objects that have it, nearest first. */
function pathsBelow(type: FieldType): Map<string, string[]> {
  let paths = pathsByType.get(type);
  if (paths) return paths;
  pathsByType.set(type, (paths = new Map<string, string[]>()));
  let level: [string, FieldType][] = [["", type]];
  for (let depth = 0; depth < SEARCH_DEPTH; depth++) {
    level = level.flatMap(([path, { fields }]) =>
      [...(fields ?? [])].flatMap(([name, child]): [string, FieldType][] => {
        const item = child.kind === "list" ? child.element : undefined;
        const step = `${path && `${path}.`}${name}${item ? "[]" : ""}`;
        return (item ?? child).fields ? [[step, item ?? child]] : [];
      }),
    );
    for (const [path, { fields }] of level) {
      for (const name of fields?.keys() ?? []) {
        if (!paths.get(name)?.push(path)) paths.set(name, [path]);
      }
    }
  }
  return paths;
}

/** Where else the schema has a field of this name, below its parent or around it. */
export function distantDestination(stray: Place, context: RuleContext): Destination | undefined {
  const { entry: { name = "" } = {}, parent } = stray;
  if (!parent) return undefined;
  const at = (place: Place, rest = ""): Destination => ({
    path: [shortPath(place), rest].filter(Boolean).join(".") || "the top level",
  });
  const below = pathsBelow(parent.type).get(name)?.[0];
  if (below) {
    const start = parent.children.length <= LONGEST_RUN ? parent : undefined;
    const host = below.split(".").reduce<Place | undefined>(childNamed, start);
    const edits = host && takes(host, stray) ? moveInto(host, stray, context) : undefined;
    return { ...at(parent, below), edits };
  }
  for (let above = parent.parent; above; above = above.parent) {
    if (above.type.fields?.has(name)) return at(above);
    // A pod and its containers each have a securityContext, with different fields.
    const namesake = pathsBelow(above.type)
      .get(name)
      ?.find((path) => path.replace(/^[^.]*\./, "") === parent.entry?.name);
    if (namesake) return at(above, namesake);
  }
  return undefined;
}
