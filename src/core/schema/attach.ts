import type { AliasNode, ContentNode, Entry, Node, ParsedDocument } from "../parse/tree.ts";
import { decideRole, isPatchDirective } from "../role/decide.ts";
import { operationType } from "../role/json-patch.ts";
import type { Role, RoleContext } from "../role/types.ts";
import { guessFileMode, guessType } from "./guesses.ts";
import { contentOf, nodeAt, stringAt } from "./nodes.ts";
import { UNKNOWN } from "./plain-types.ts";
import { namedType } from "./resources.ts";
import { mayBeNewer } from "./slips.ts";
import type { CustomTypeLookup, FieldType, Place, TypedDocument } from "./types.ts";

type OpenPlace = { -readonly [Key in keyof Place]: Place[Key] };

interface Context {
  readonly lookup: CustomTypeLookup;
  readonly role: Role;
  readonly guessing: boolean;
  /** The type of the object that a JSON patch is for. */
  readonly target?: FieldType;
  /** How many have been placed. */
  scalars: number;
}

const NONE: readonly Place[] = [];

/** The alias that a `<<` took an entry from; of several, the first that holds it. */
function mergingAlias({ mergedBy, key }: Entry): AliasNode | undefined {
  const source = mergedBy?.value;
  if (source?.kind === "alias") return source;
  if (source?.kind !== "list") return undefined;
  return source.items.find(
    (item): item is AliasNode => item.kind === "alias" && keysOf(item.target).has(key),
  );
}

const keySets = new WeakMap<ContentNode, Set<Node>>();

function keysOf(node: ContentNode): Set<Node> {
  let keys = keySets.get(node);
  if (!keys) {
    keys = new Set(node.kind === "map" ? node.entries.map(({ key }) => key) : []);
    keySets.set(node, keys);
  }
  return keys;
}

/** Undefined for a field that the parent's schema does not have. */
function expectedType(
  parent: Place,
  entry: Entry | undefined,
  node: ContentNode,
  context: Context,
): FieldType | undefined {
  const { type } = parent;
  if (!entry) {
    if (context.target && !parent.parent) return operationType(node, context.target);
    if (type.kind !== "list" || !type.element) return UNKNOWN;
    return (type.holdsObjects ? namedType(node, context.lookup) : undefined) ?? type.element;
  }
  if (context.role === "patch" && isPatchDirective(entry.name)) return UNKNOWN;
  if (type.kind === "map") return type.element;
  if (type.kind === "object")
    return type.fields?.get(entry.name) ?? (type.open ? UNKNOWN : undefined);
  if (entry.overriddenBy) return UNKNOWN;
  if (context.guessing) return guessType(entry.name, node, parent);
  // `defaultMode: 0644` is right in any custom resource, and must not be taken for a padded id.
  return node.kind === "scalar" ? guessFileMode(entry.name, node, parent) : UNKNOWN;
}

function placeChild(
  parent: Place,
  written: Node,
  entry: Entry | undefined,
  index: number,
  context: Context,
): Place {
  const node = contentOf(written);
  const expected = expectedType(parent, entry, node, context);
  const shaped = node.kind === "scalar" ? undefined : expected?.byShape?.[node.kind];
  const merging = entry?.mergedBy && !parent.alias ? mergingAlias(entry) : undefined;
  const unlisted = expected === undefined && entry !== undefined && mayBeNewer(parent, entry);
  const place: OpenPlace = {
    node,
    type: shaped ?? expected ?? UNKNOWN,
    parent,
    entry,
    index,
    alias: parent.alias ?? merging ?? (written.kind === "alias" ? written : undefined),
    unknownField: expected === undefined && !unlisted,
    unlisted,
    children: NONE,
    overridden: NONE,
  };
  if (node.kind !== "scalar") placeChildren(place, context);
  else if (!entry?.overriddenBy) context.scalars++;
  return place;
}

function placeChildren(place: OpenPlace, context: Context): void {
  const { node } = place;
  if (node.kind === "list") {
    place.children = node.items.map((item, at) => placeChild(place, item, undefined, at, context));
  } else if (node.kind === "map") {
    const all = node.entries.map((entry, at) => placeChild(place, entry.value, entry, at, context));
    place.children = all;
    if (node.entries.some((entry) => entry.overriddenBy)) {
      place.children = all.filter(({ entry }) => !entry?.overriddenBy);
      place.overridden = all.filter(({ entry }) => entry?.overriddenBy);
    }
  }
}

function placeRoot(node: ContentNode, type: FieldType, context: Context): Place {
  const root: OpenPlace = {
    node,
    type: context.target ? UNKNOWN : type,
    parent: undefined,
    entry: undefined,
    index: 0,
    alias: undefined,
    unknownField: false,
    unlisted: false,
    children: NONE,
    overridden: NONE,
  };
  placeChildren(root, context);
  return root;
}

/** Decides the role, expands aliases and merges into places, and gives each place its type. */
export function attachTypes(
  parsed: ParsedDocument,
  lookup: CustomTypeLookup,
  context: RoleContext = {},
): TypedDocument {
  const { role, type, part } = decideRole(parsed, lookup, context);
  const node = parsed.root && contentOf(parsed.root);
  const { resource } = type;
  const isObject = resource !== undefined && role !== "json-patch";
  const target = role === "json-patch" ? type : undefined;
  const guessing = type === UNKNOWN && (role === "helm-values" || role === "manifest");
  const placing: Context = {
    lookup,
    role,
    target,
    guessing,
    scalars: Number(node?.kind === "scalar"),
  };
  const root = node && placeRoot(node, type, placing);
  return {
    parsed,
    role,
    file: context.file,
    root,
    scalars: placing.scalars,
    withRoot: (other) => placeRoot(other, type, placing),
    target,
    part,
    apiVersion: isObject ? stringAt(node, "apiVersion") : undefined,
    kind: isObject ? resource.kind : undefined,
    name: isObject ? stringAt(nodeAt(node, "metadata"), "name") : undefined,
  };
}
