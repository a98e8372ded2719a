import type { ContentNode } from "../parse/tree.ts";
import { isPlaceholder } from "../role/index.ts";
import type { FieldKind, Place } from "../schema/types.ts";
import { explains } from "./causes.ts";
import type { RuleContext } from "./context.ts";
import { deferred } from "./deferred.ts";
import {
  type Diagnostic,
  isAboutKey,
  type PlaceVisitor,
  type Report,
  type Rule,
  type TextCondition,
  type Trait,
  type ValueKind,
} from "./rule.ts";

const TRAITS: Readonly<Record<Trait, number>> = {
  "not-kept": 1,
  "tag-or-anchor": 2,
  "unknown-field": 4,
  "renamed-key": 8,
  overridden: 16,
  // Telling takes a look at the text, so that waits until a visitor asks.
  placeholder: 0,
};
const MOST_KEPT_WHOLE = 5000;
const UNDER_LIST = 32;
const ONLY_ON_REQUEST = 64;

const VALUE_KINDS: readonly ValueKind[] = [
  "plain",
  "quoted",
  "block",
  "boolean",
  "number",
  "null",
  "list",
  "map",
];

/** An index of `VALUE_KINDS`. */
function valueKindOf(node: ContentNode): number {
  if (node.kind !== "scalar") return node.kind === "list" ? 6 : 7;
  const { value, style } = node;
  if (typeof value !== "string") return value === null ? 5 : typeof value === "boolean" ? 3 : 4;
  return style === "plain" ? 0 : style === "single" || style === "double" ? 1 : 2;
}

/** A key that only collides with another comes back, with its value, once it is quoted. */
const isReplaced = ({ entry }: Place): boolean =>
  entry?.overriddenBy !== undefined && entry.overriddenBy.keyText === entry.keyText;

function traitsOf(place: Place, context: RuleContext): number {
  const { node, entry } = place;
  if (isReplaced(place)) return TRAITS.overridden | ONLY_ON_REQUEST;
  return (
    (entry?.overriddenBy ? TRAITS.overridden : 0) |
    (entry || !place.parent ? 0 : UNDER_LIST) |
    (context.isFlagged(place) ? TRAITS["not-kept"] : 0) |
    (node.tag || node.anchor ? TRAITS["tag-or-anchor"] : 0) |
    (place.unknownField ? TRAITS["unknown-field"] : 0) |
    (entry && entry.name !== entry.keyText ? TRAITS["renamed-key"] : 0)
  );
}

interface Subscription {
  readonly rule: Rule;
  readonly visitor: PlaceVisitor;
}

function wants(visitor: PlaceVisitor, slot: number, field: FieldKind): boolean {
  const { is, under, has } = visitor;
  const [value, traits] = [VALUE_KINDS[slot % 8], slot >> 3];
  if (is && !is.some((kind) => kind === value)) return false;
  if (visitor.in && !visitor.in.includes(field)) return false;
  if (under && (under === "list") !== ((traits & UNDER_LIST) !== 0)) return false;
  return has && TRAITS[has] ? (traits & TRAITS[has]) !== 0 : (traits & ONLY_ON_REQUEST) === 0;
}

export const holdsPlaceholder = ({ node }: Place): boolean =>
  node.kind === "scalar" && typeof node.value === "string" && isPlaceholder(node.text);

const judgesPlaceholder = (report: Report): boolean =>
  report.place !== undefined && !isAboutKey(report) && holdsPlaceholder(report.place);

/** The visitors of each kind of field, kind of value and set of traits, found on first use. */
class Table {
  readonly #all: readonly Subscription[];
  readonly #slots = new Map<FieldKind, (readonly Subscription[] | undefined)[]>();

  constructor(all: readonly Subscription[]) {
    this.#all = all;
  }

  visitorsOf(field: FieldKind, slot: number): readonly Subscription[] {
    let slots = this.#slots.get(field);
    if (!slots) this.#slots.set(field, (slots = Array.from({ length: 1024 })));
    return (slots[slot] ??= this.#all.filter(({ visitor }) => wants(visitor, slot, field)));
  }
}

/** Calls each rule for what it declares that it visits, and for nothing else. */
export class Dispatcher {
  readonly #rules: readonly Rule[];
  readonly #subscriptions: readonly Subscription[];
  readonly #conditions: readonly TextCondition[];
  /** One for each combination of `ifText` conditions that has been met. */
  readonly #tables = new Map<string, Table>();

  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
    const fallbacksLast = rules.toSorted(
      (a, b) => Number(a.fallback ?? 0) - Number(b.fallback ?? 0),
    );
    this.#subscriptions = fallbacksLast.flatMap((rule) =>
      (rule.places ?? []).map((visitor) => ({ rule, visitor })),
    );
    this.#conditions = [
      ...new Set(this.#subscriptions.flatMap(({ visitor }) => visitor.ifText ?? [])),
    ];
  }

  run(root: Place, context: RuleContext): Diagnostic[] {
    const found: Diagnostic[] = [];
    for (const rule of this.#rules) {
      const reports = rule.document?.(root, context);
      for (const report of reports ? [reports].flat() : []) {
        if (!judgesPlaceholder(report)) found.push({ rule, report });
      }
    }
    return this.visitPlaces(root, context, found);
  }

  visitPlaces(root: Place, context: RuleContext, found: Diagnostic[] = []): Diagnostic[] {
    const table = this.#tableFor(context);
    const visit = (place: Place): void => {
      const slot = valueKindOf(place.node) | (traitsOf(place, context) << 3);
      let [masked, isExplained] = [false, false];
      for (const { rule, visitor } of table.visitorsOf(place.type.kind, slot)) {
        if (isExplained && rule.fallback) continue;
        const wantsPlaceholder = visitor.has === "placeholder";
        if (wantsPlaceholder && !holdsPlaceholder(place)) continue;
        const report = visitor.check(place, context);
        if (!report || (!wantsPlaceholder && judgesPlaceholder(report))) continue;
        const isMany = found.length >= MOST_KEPT_WHOLE;
        found.push({ rule, report: isMany ? deferred(report, place, visitor, context) : report });
        isExplained ||= explains({ rule, report });
        masked ||= report.masks === "inside";
      }
      if (masked || place.node.kind === "scalar" || isReplaced(place)) return;
      for (const child of place.children) visit(child);
      for (const child of place.overridden) visit(child);
    };
    visit(root);
    return found;
  }

  #tableFor(context: RuleContext): Table {
    const holds = (condition: TextCondition): boolean => {
      if (typeof condition === "function") return condition(context);
      return typeof condition === "string"
        ? context.text.includes(condition)
        : condition.test(context.text);
    };
    let key = "";
    for (const condition of this.#conditions) key += holds(condition) ? "1" : "0";
    let table = this.#tables.get(key);
    if (!table) {
      const active = this.#subscriptions.filter(
        ({ visitor: { ifText } }) => ifText === undefined || holds(ifText),
      );
      this.#tables.set(key, (table = new Table(active)));
    }
    return table;
  }
}
