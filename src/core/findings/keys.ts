import { contentOf, type Entry, type MapNode, type Pair, type ScalarNode } from "../parse/index.ts";
import type { Place } from "../schema/types.ts";
import type { Edit } from "../text/span.ts";
import { disablePair, moveLines, pairSpan } from "./entries.ts";
import type { Dilemma, Observation, PlaceRule } from "./observation.ts";
import { lastLineOf, quoted, replace, spanOf } from "./rewrite.ts";
import { whyNotText } from "./spelling.ts";
import type { RuleContext } from "./context.ts";
import { describe, excerpt } from "./wording.ts";

function keyScalar({ key }: Entry): ScalarNode | undefined {
  const node = contentOf(key);
  return node.kind === "scalar" ? node : undefined;
}

function quoteKey(entry: Entry, context: RuleContext): Edit[] | undefined {
  const { key } = entry;
  if (entry.name === entry.keyText) return [];
  if (key.kind === "scalar" && (key.tag || (key.anchor && context.isAliased(key))))
    return undefined;
  return replace(key, quoted(entry.keyText, context));
}

const namesByMap = new WeakMap<MapNode, Set<string>>();

/** `NO` beside `"NO"`: quoting the first would make it a duplicate of the second. */
function quotingCollides(entry: Entry, map: MapNode): boolean {
  let names = namesByMap.get(map);
  if (!names) {
    names = new Set(map.entries.filter((e) => e.name === e.keyText).map((e) => e.name));
    namesByMap.set(map, names);
  }
  return names.has(entry.keyText);
}

/** `NO: Norway` is stored under "false". */
export const renamedKey: PlaceRule = (place, context) => {
  const { entry, parent } = place;
  if (!entry || entry.name === entry.keyText || parent?.node.kind !== "map") return;
  const key = keyScalar(entry);
  if (!key) return;
  const collides = quotingCollides(entry, parent.node);
  return {
    ...spanOf(entry.key),
    rule: "renamed-key",
    place,
    why: whyNotText(key).replace("Reads", "The key reads"),
    message: `The key ${excerpt(entry.keyText)} is read as ${describe(key)}, so every reader stores it as "${excerpt(entry.name)}".`,
    outcome: { kind: "changed", stored: JSON.stringify(entry.name) },
    remedy: { label: "Quote", edits: collides ? undefined : quoteKey(entry, context) },
    loss: collides,
  };
};

function linesApart(from: Pair, to: Pair, context: RuleContext): string {
  const distance = context.lines.lineAt(to.key.from) - context.lines.lineAt(from.key.from);
  if (distance === 0) return "on the same line";
  const count = Math.abs(distance);
  return `${count} ${count === 1 ? "line" : "lines"} ${distance < 0 ? "above" : "below"}`;
}

/** Two block lists, or two block maps with different keys, are usually meant as one. */
function joinPairs(first: Entry, second: Entry, context: RuleContext): Edit[] | undefined {
  const [a, b] = [first.value, second.value];
  if (a.kind === "alias" || a.kind === "scalar" || b.kind !== a.kind) return undefined;
  if (a.flow || b.flow || a.anchor || b.anchor || context.typed.parsed.expansion.values > 0) {
    return undefined;
  }
  if (a.kind === "map" && b.kind === "map") {
    const names = new Set(a.entries.map(({ name }) => name));
    if (b.entries.some(({ name }) => names.has(name))) return undefined;
  }
  const { lines } = context;
  const keyLine = lines.lineAt(second.key.from);
  if (lines.text(keyLine).trim() !== `${context.source(second.key)}:`) return undefined;
  if (lines.lineAt(b.from) !== keyLine + 1) return undefined;
  const by = lines.columnAt(a.from) - lines.columnAt(b.from);
  const afterFirst = lastLineOf(a, context) + 1;
  const moved = moveLines(b, afterFirst === keyLine ? keyLine + 1 : afterFirst, by, context);
  const removal = replace({ from: lines.start(keyLine), to: lines.start(keyLine + 1) }, "");
  return moved && [...moved, ...removal].sort((x, y) => x.from - y.from || x.to - y.to);
}

function isSameText({ value: a }: Entry, { value: b }: Entry, context: RuleContext): boolean {
  return a.to - a.from === b.to - b.from && context.source(a) === context.source(b);
}

function duplicate(
  place: Place,
  lost: Entry,
  kept: Entry,
  map: MapNode,
  context: RuleContext,
): Observation {
  const removeLost = disablePair(lost, map, context);
  const same = isSameText(lost, kept, context);
  const onlyTwo = place.parent?.overridden.length === 1;
  const joined = same || !onlyTwo ? undefined : joinPairs(lost, kept, context);
  const other = joined ?? (same || !onlyTwo ? undefined : disablePair(kept, map, context));
  const dilemma: Dilemma | undefined = removeLost &&
    other && {
      text: { label: joined ? "keep both" : "keep the first", edits: other },
      value: { label: "keep the last", edits: removeLost },
      preselected: joined ? "text" : "value",
    };
  const random = typeof keyScalar(lost)?.value !== typeof keyScalar(kept)?.value;
  const stored = random ? "one of the two, at random," : "the last";
  return {
    ...spanOf(lost.key),
    rule: "duplicate-key",
    place,
    why: random ? "Either duplicate may win" : "The last duplicate wins",
    message: `The key ${excerpt(lost.keyText)} is written again ${linesApart(lost, kept, context)}, and every reader keeps ${stored} and drops the other without a word.`,
    outcome: { kind: "dropped" },
    remedy: same ? { label: "Remove", edits: removeLost } : undefined,
    dilemma,
    loss: true,
  };
}

/** An entry that another of the same name overrides. */
export const overriddenKey: PlaceRule = (place, context) => {
  const lost = place.entry;
  const kept = lost?.overriddenBy;
  const map = place.parent?.node;
  if (!lost || !kept || map?.kind !== "map") return;
  const shared = { place, outcome: { kind: "dropped" } } as const;

  if (lost.keyText !== kept.keyText) {
    const edits = [lost, kept].map((entry) => quoteKey(entry, context));
    return {
      ...spanOf(lost.key),
      ...shared,
      rule: "colliding-keys",
      why: `Both keys read as ${excerpt(lost.name, 20)}`,
      message: `The keys ${excerpt(lost.keyText)} and ${excerpt(kept.keyText)} are both stored as "${excerpt(lost.name)}", so every reader keeps only one of their values.`,
      remedy: {
        label: "Quote",
        edits: edits.includes(undefined)
          ? undefined
          : edits.flatMap((edit) => edit ?? []).sort((a, b) => a.from - b.from),
      },
    };
  }
  // Overriding what a merge brought in is what merges are for.
  if (lost.mergedBy) return;
  if (!kept.mergedBy) return duplicate(place, lost, kept, map, context);

  if (isSameText(lost, kept, context)) return;
  const aliased = kept.mergedBy.value;
  const targets = aliased.kind === "list" ? aliased.items : [aliased];
  const definedAbove = targets.every(
    (node) => node.kind === "alias" && node.target.to <= lost.key.from,
  );
  return {
    ...spanOf(lost.key),
    ...shared,
    rule: "merge-overrides",
    why: "A << below a key overrides it",
    message: `The << after it also brings in ${excerpt(lost.keyText)}, and in every reader it overrides the keys above it, so this value is dropped.`,
    remedy: {
      label: "Move << up",
      edits: definedAbove ? mergeAbove(kept.mergedBy, lost, map, context) : undefined,
    },
    loss: true,
  };
};

function mergeAbove(
  merge: Pair,
  first: Pair,
  map: MapNode,
  context: RuleContext,
): Edit[] | undefined {
  const span = pairSpan(merge);
  const start = pairSpan(first).from;
  const { lines } = context;
  const moved = map.flow ? undefined : moveLines(span, lines.lineAt(start), 0, context);
  if (moved && context.text.slice(lines.start(lines.lineAt(start)), start).trim() === "")
    return moved;
  // After a dash or in brackets there is no line to move above, so the two pairs change places.
  const firstSpan = pairSpan(first);
  if (!context.isOneLine(span) || !context.isOneLine(firstSpan)) return undefined;
  return [...replace(firstSpan, context.source(span)), ...replace(span, context.source(firstSpan))];
}
