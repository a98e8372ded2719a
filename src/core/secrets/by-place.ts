import {
  contentOf,
  type ContentNode,
  type ListNode,
  type MapNode,
  type Node,
  type ScalarNode,
} from "../parse/index.ts";
import { shift } from "../text/span.ts";
import { commandOf, wordsOf } from "./argument-lists.ts";
import type { Vicinity } from "./comments.ts";
import { revealsNothing } from "./harmless.ts";
import { textOf, traitsOf } from "./map-traits.ts";
import { suspicionOf } from "./names.ts";
import { secretArguments, type Word } from "./patterns/commands.ts";
import { findByPattern } from "./patterns/index.ts";
import { type Secret, secretAt } from "./secret.ts";
import { isFraming, Slips, type Standing } from "./slips.ts";
import { contentSpan, isStray } from "./spans.ts";
import { isAllSecret, isStrangeInSecret, VALUE_KEY, type Zone, zoneOf } from "./zones.ts";

export interface PlacedSecrets {
  readonly secrets: Secret[];
  readonly vicinities: Vicinity[];
  /** The scalars that are no secret as a whole, but may hold one. */
  readonly others: { readonly scalar: ScalarNode; readonly name: string }[];
}

/** What is known of a document before its tree is searched. */
export interface Setting {
  readonly text: string;
  /** The zone of its root. */
  readonly zone: Zone;
  readonly nearSecret: boolean;
  /** The names of the stream's aliases. */
  readonly aliases: ReadonlySet<string>;
  /** An alias to another document fails, but still points at the secret. Filled in here. */
  readonly secretAnchors: Map<string, Zone>;
}

interface Visit extends Standing {
  readonly node: Node;
  /** Where its key stands. */
  readonly from: number;
  /** It is, or is inside, one value of a Secret: there even what was read as a key is secret. */
  readonly inValue?: boolean;
  /** It holds fields of a Secret itself. */
  readonly isOfSecret?: boolean;
  /** The program and the words that come before a list of arguments. */
  readonly command?: readonly Word[];
}

const STANDARD_TAG = /^!(?:![a-z]+)?$/;

/** Finds the values that are secret for where they stand. */
export function findByPlace(root: Node, setting: Setting, isRecovered: boolean): PlacedSecrets {
  const { text, aliases, secretAnchors } = setting;
  const found: PlacedSecrets = { secrets: [], vicinities: [], others: [] };
  const searched = new Map<Node, Set<Zone>>();
  const slips = new Slips(isRecovered);

  function blank(node: ContentNode, { zone, name, from }: Visit): void {
    const reason = zone === "named" ? "secret-name" : "secret-data";
    // In `password: !abc` and `password: &abc`, the tag or the anchor was meant as the value.
    for (const { source, ...span } of node.kind === "scalar"
      ? [node.tag, node.anchor].filter((each) => !!each)
      : []) {
      if (STANDARD_TAG.test(source) || (source.startsWith("&") && aliases.has(source.slice(1))))
        continue;
      found.secrets.push(secretAt({ ...span, from: span.from + 1 }, reason, name));
    }
    if (node.kind !== "scalar") {
      if (zone !== "named") found.vicinities.push({ from, to: from, block: true });
      return;
    }
    const isWord = node.value === null || typeof node.value === "boolean";
    const isKept = isWord || (zone === "named" && revealsNothing(node.text));
    if (node.style === "plain" && node.text.startsWith("*"))
      secretAnchors.set(node.text.slice(1), zone);
    const encoded = zone === "encoded" || /data$/i.test(name);
    if (!isKept)
      found.secrets.push({ ...secretAt(contentSpan(text, node), reason, name), encoded });
    if (zone !== "named" || !isKept || node.from === node.to) {
      found.vicinities.push({ from, to: Math.max(from, node.to), block: zone !== "named" });
    }
  }

  function childrenOfMap(node: MapNode, parent: Visit): Visit[] {
    const map = traitsOf(node, parent.isOfSecret ?? false);
    const children: Visit[] = [];
    for (const pair of node.pairs) {
      const [key, from] = [textOf(pair.key), pair.key.from];
      const place = { key, value: pair.value, map, parent, nearSecret: setting.nearSecret };
      if (isStray(text, pair)) {
        const isData = map.isSecretObject && isStrangeInSecret(key) && !isFraming(key);
        const zone = isData ? "data" : parent.zone;
        children.push({
          ...parent,
          node: pair.key,
          zone,
          from,
          stray: node.flow ? "word" : "line",
        });
        if (pair.value.from === pair.value.to) continue;
        children.push({
          ...parent,
          node: pair.value,
          zone: zoneOf(place),
          from,
          isOfSecret: map.isSecretObject,
        });
        continue;
      }
      const isValue = VALUE_KEY.test(key);
      const name =
        (parent.inValue || key === "<<" ? "" : (isValue && map.label) || key) || parent.name;
      const inValue = parent.inValue || (isAllSecret(parent.zone) && key !== "<<");
      const command = key === "args" || key === "command" ? commandOf(text, node, key) : undefined;
      // A command with an unquoted `: ` in it, as in a header or JSON, is read as a pair.
      if (key.includes(" ") && pair.value.kind === "scalar") {
        const line = text.slice(from, pair.value.to);
        for (const secret of findByPattern(line)) found.secrets.push(shift(secret, from));
      }
      // An argument with a colon at its end, or before a space, is read as a key.
      if (key !== "<<" && (parent.inValue || /[=@\s:]/.test(key))) {
        children.push({
          node: pair.key,
          zone: parent.inValue ? "data" : "open",
          name: parent.name,
          from,
        });
      }
      children.push({
        node: pair.value,
        zone: zoneOf(place),
        name,
        from,
        inValue,
        command,
        isOfSecret: map.isSecretObject && key === "metadata",
      });
      if (suspicionOf(map.label) === "secret")
        found.vicinities.push({ from, to: from, block: true, only: /value\s*:/ });
    }
    return children;
  }

  function childrenOfList(node: ListNode, parent: Visit): Visit[] {
    for (const secret of secretArguments([...(parent.command ?? []), ...wordsOf(text, node)]))
      found.secrets.push(secret);
    return node.items.map((item) => ({
      ...parent,
      node: item,
      from: item.from,
      command: undefined,
    }));
  }

  const waiting: Visit[] = [{ node: root, zone: setting.zone, name: "", from: 0 }];
  for (let visit = waiting.pop(); visit; visit = waiting.pop()) {
    const node = contentOf(visit.node);
    const pointedAt = node.anchor && secretAnchors.get(node.anchor.source.slice(1));
    if (visit.zone === "open" && pointedAt) visit = { ...visit, zone: pointedAt };
    visit = { ...visit, ...slips.next(node, visit) };
    if (node.anchor) {
      const zones = searched.get(node) ?? new Set();
      if (zones.has(visit.zone)) continue;
      searched.set(node, zones.add(visit.zone));
    }
    if (visit.zone !== "open") blank(node, visit);
    else if (node.kind === "scalar") found.others.push({ scalar: node, name: visit.name });
    if (node.kind === "scalar") continue;
    const children = node.kind === "map" ? childrenOfMap(node, visit) : childrenOfList(node, visit);
    for (const child of children.toReversed()) waiting.push(child);
  }
  return found;
}
