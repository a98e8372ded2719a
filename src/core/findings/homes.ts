import { writtenPath } from "../schema/index.ts";
import type { FieldType, Place } from "../schema/types.ts";
import type { Edit, Span } from "../text/span.ts";
import { moveLines, pairSpan } from "./entries.ts";
import { lastLineOf } from "./rewrite.ts";
import type { RuleContext } from "./context.ts";

/** Where a field at the wrong indent belongs, and the edit that puts it there. */
export interface Home {
  readonly path: string;
  readonly edits?: readonly Edit[];
}

/** Longer runs of unknown fields are not a slip of indentation. */
const LONGEST_RUN = 32;

export function fits({ node }: Place, type: FieldType | undefined): boolean {
  if (!type) return false;
  if (type.kind === "unknown" || (node.kind === "scalar" && node.value === null)) return true;
  if (node.kind === "list") return type.kind === "list";
  return (
    (node.kind === "map") === (type.kind === "map" || type.kind === "object") &&
    type.kind !== "list"
  );
}

function isEmpty({ node }: Place): boolean {
  return node.kind === "scalar" && node.from === node.to;
}

function takes(host: Place, stray: Place): boolean {
  const name = stray.entry?.name ?? "";
  if (host.children.some((child) => child.entry?.name === name)) return false;
  return fits(
    stray,
    host.type.kind === "map" && isEmpty(host) ? host.type.element : host.type.fields?.get(name),
  );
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
  const span = isEmpty(host) && host.type.kind === "map" ? runAfter(host, stray) : pairSpan(entry);
  let column: number;
  if (node.kind === "map" && !node.flow) column = lines.columnAt(node.from);
  else if (isEmpty(host) && host.entry) column = lines.columnAt(host.entry.key.from) + 2;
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

/** The map nearest to an unknown field that has a field of its name and shape. */
export function findHome(stray: Place, context: RuleContext): Home | undefined {
  const host =
    (stray.unknownField ? mapsAbove(stray) : []).find((map) => takes(map, stray)) ??
    mapsAround(stray).find((map) => takes(map, stray));
  if (!host) return undefined;
  return { path: writtenPath(host) || "the top level", edits: moveInto(host, stray, context) };
}
