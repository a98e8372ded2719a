import { contentOf, formatGoFloat, resolvePlain, unendedBlock } from "../../parse/index.ts";
import type {
  ContentNode,
  Entry,
  ListNode,
  MapNode,
  Scalar,
  ScalarNode,
} from "../../parse/tree.ts";
import { stringAt, type Place, type TypedDocument } from "../../schema/index.ts";
import { nameOf } from "../json.ts";
import { refused } from "../outcomes.ts";
import { OVERRIDDEN } from "../survey.ts";
import type { Outcome } from "../types.ts";
import { isUnwritable, refolded } from "./folding.ts";
import { rewrittenTimestamp } from "./timestamps.ts";

const isFlow = ({ node }: Place): boolean => node.kind !== "scalar" && node.flow;

/** go-yaml v3 has no booleans but true and false, and it has timestamps. */
function resolveInV3(node: ScalarNode, inFlow: boolean): Scalar {
  const { value, text, style, tag } = node;
  if (tag?.source === "!!timestamp") return rewrittenTimestamp(text) ?? value;
  if (style === "folded" && typeof value === "string") return refolded(value);
  if (style !== "plain" || (tag && tag.source !== "!")) return value;
  if (typeof value === "boolean") return text.length > 3 ? value : text;
  // Kustomize's quirk: it prints a map and reads it again, and in brackets these get quotes.
  if (inFlow && (text === "" || text.includes(":"))) return text;
  return typeof value === "string" && text[4] === "-" ? (rewrittenTimestamp(text) ?? text) : value;
}

const isUnreadable = (node: ScalarNode): boolean =>
  (node.tag?.source === "!!bool" && node.text.length <= 3) || isUnwritable(node);

function isTextKey({ key }: Entry): boolean {
  const node = contentOf(key);
  if (node.kind !== "scalar") return true;
  const isTime = node.style === "plain" && !node.tag && node.text[4] === "-";
  return typeof resolveInV3(node, false) === "string" && !(isTime && rewrittenTimestamp(node.text));
}

/** The object's own annotations, also where a JSON patch writes them. */
function isAnnotations(place: Place): boolean {
  const { parent } = place;
  if (!parent) return false;
  if (nameOf(place) === "value") return stringAt(parent.node, "path") === "/metadata/annotations";
  const owner = nameOf(place) === "annotations" && nameOf(parent) === "metadata" && parent.parent;
  return owner ? !owner.parent || owner.type.resource !== undefined : false;
}

const isPatchedAnnotation = (place: Place): boolean =>
  nameOf(place) === "value" &&
  /^\/metadata\/annotations\/[^/]+$/.test(stringAt(place.parent?.node, "path") ?? "");

/** A quick look that clears nearly every value: text that is no date, and no `>` block. */
const isOrdinaryText = ({ value, text, style, tag }: ScalarNode): boolean =>
  value === text && text[4] !== "-" && !tag && style !== "folded" && text[0] !== "\t";

/** The same for keys. */
const isOrdinaryKey = (entry: Entry | undefined): boolean =>
  entry?.key.kind === "scalar" && isOrdinaryText(entry.key);

/**
 * The tree that Kustomize writes for a document. Where it is the tree that kubectl reads anyway,
 * which is nearly everywhere, it is the very same nodes.
 */
export class Rebuilt {
  readonly root: ContentNode;
  /** What Kustomize does to keys. */
  readonly keys = new Map<Place, Outcome>();
  /** The places whose entries are not those that kubectl stores. */
  readonly children = new Map<Place, readonly Place[]>();
  /** The values on which the build fails. */
  readonly unreadable: Place[] = [];
  /** The block that ends the text, which kubectl gives a line break and Kustomize does not. */
  readonly unended: ScalarNode | undefined;
  readonly #isJsonPatch: boolean;
  readonly #isPatch: boolean;

  constructor(root: Place, { role, parsed }: TypedDocument) {
    this.unended = unendedBlock(parsed);
    this.#isJsonPatch = role === "json-patch";
    this.#isPatch = role === "patch";
    this.root = this.#node(root, false);
  }

  #node(place: Place, isAnnotation: boolean): ContentNode {
    const node = place.node === this.unended ? withoutLastBreak(this.unended) : place.node;
    if (isAnnotation || (this.#isJsonPatch && isPatchedAnnotation(place)))
      return this.#annotation(node);
    if (node.kind === "map") return this.#map(place, node);
    if (node.kind === "list") return this.#list(place, node);
    if (isOrdinaryText(node)) return node;
    if (!this.#isJsonPatch && isUnreadable(node)) this.unreadable.push(place);
    // A JSON patch is read with go-yaml v2, as kubectl would read it.
    const value = this.#isJsonPatch
      ? throughFloat(node.value)
      : resolveInV3(node, place.parent !== undefined && isFlow(place.parent));
    return Object.is(value, node.value) ? node : { ...node, value };
  }

  /** Kustomize's quirk: it holds annotations as their text, whatever that would resolve to. */
  #annotation(node: ContentNode): ContentNode {
    if (node.kind !== "scalar")
      return { kind: "scalar", from: node.from, to: node.to, style: "plain", text: "", value: "" };
    if (this.#isPatch && node.value === null) return node;
    const value = this.#isJsonPatch ? printed(node.value) : node.text;
    return value === node.value ? node : { ...node, value };
  }

  #list({ children }: Place, node: ListNode): ContentNode {
    let items: ContentNode[] | undefined;
    for (const child of children) {
      const item = this.#node(child, false);
      if (item !== child.node) (items ??= children.map((each) => each.node))[child.index] = item;
    }
    return items ? { ...node, items } : node;
  }

  #map(place: Place, node: MapNode): ContentNode {
    const holdsAnnotations = isAnnotations(place);
    const hasOrdinaryKeys =
      !holdsAnnotations &&
      place.overridden.length === 0 &&
      place.children.every(({ entry }) => isOrdinaryKey(entry));
    const stored =
      this.#isJsonPatch || hasOrdinaryKeys
        ? place.children
        : this.#storedEntries(place, holdsAnnotations);
    let values: Map<Place, ContentNode> | undefined;
    for (const child of stored) {
      const value = this.#node(child, holdsAnnotations);
      if (value !== child.node) (values ??= new Map()).set(child, value);
    }
    if (!values && stored === place.children) return node;
    const entries = stored.flatMap((child): Entry | [] => {
      if (!child.entry) return [];
      const name = this.#isJsonPatch ? child.entry.name : child.entry.keyText;
      return { key: child.entry.key, value: values?.get(child) ?? child.node, name, keyText: name };
    });
    return { ...node, pairs: entries, entries };
  }

  /** Keys keep their text, a map's own win over merged ones, and most duplicates fail the build. */
  #storedEntries(place: Place, holdsAnnotations: boolean): readonly Place[] {
    const { children, overridden } = place;
    const all = overridden.length > 0 ? [...children, ...overridden] : children;
    for (const child of all) {
      const { entry } = child;
      if (!entry) continue;
      // Kustomize's quirk: it writes an annotation's key anew, with no quotes.
      const key = holdsAnnotations ? asPlain(entry) : entry;
      if (!isTextKey(key)) this.keys.set(child, refused("key-type"));
    }
    if (all === children && children.every(({ entry }) => entry?.name === entry?.keyText))
      return children;

    const winners = new Map<string, Place>();
    const isMerged = ({ entry }: Place): number => Number(entry?.mergedBy !== undefined);
    for (const child of all.toSorted((a, b) => isMerged(a) - isMerged(b) || a.index - b.index)) {
      const name = child.entry?.keyText ?? "";
      const first = winners.get(name);
      if (!first) winners.set(name, child);
      else if (isMerged(child) || this.#isPatch) this.keys.set(child, OVERRIDDEN);
      else if (!holdsAnnotations) this.keys.set(child, refused("duplicate-key"));
      else {
        this.keys.set(first, OVERRIDDEN);
        winners.set(name, child);
      }
    }
    const stored = [...winners.values()].sort((a, b) => a.index - b.index);
    this.children.set(place, stored);
    return stored;
  }
}

function withoutLastBreak(node: ScalarNode): ScalarNode {
  const text = node.text.slice(0, -1);
  return { ...node, text, value: text };
}

/** Kustomize's quirk: the numbers of a JSON patch pass through a 64-bit float. */
const throughFloat = (value: Scalar): Scalar =>
  typeof value === "bigint" && !Number.isSafeInteger(Number(value)) ? Number(value) : value;

const printed = (value: Scalar): string =>
  typeof value === "bigint" || typeof value === "number"
    ? formatGoFloat(Number(value), 64)
    : String(value);

function asPlain(entry: Entry): Entry {
  const node = contentOf(entry.key);
  if (node.kind !== "scalar" || (node.style === "plain" && !node.tag)) return entry;
  const { from, to, text } = node;
  const key: ScalarNode = {
    kind: "scalar",
    from,
    to,
    style: "plain",
    text,
    value: resolvePlain(text),
  };
  return { ...entry, key };
}
