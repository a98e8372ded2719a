import { notModelled, refusal } from "../failure.ts";
import { fixed, type Functions, inAnyOrder, variadic } from "../language/function.ts";
import { spend } from "../limits.ts";
import { deepEqual } from "../values/deep.ts";
import { joinTexts, toText } from "../values/print.ts";
import {
  ANY_LIST,
  compareStrings,
  int,
  isTrue,
  list,
  NIL,
  STRING_LIST,
  typeOf,
} from "../values/value.ts";
import type { List, Text, Value } from "../values/value.ts";
import { toInteger } from "./numbers.ts";

const NIL_LIST: List = { ...list([]), isNil: true };

function itemsOf(value: Value, { name }: { name: string }): readonly Value[] {
  if (value.kind === "list") {
    spend(value.items.length / 8);
    return value.items;
  }
  const hint = value.kind === "nil" && value.origin ? ` (${value.origin.path} has no value)` : "";
  throw refusal(`error calling ${name}: it needs a list, and got ${typeOf(value)}${hint}`);
}

/** Sprig's quirk: a nil is left out, and any other lone value is a list of one. */
const textsOf = (value: Value): Text[] =>
  (value.kind === "list" ? value.items : [value]).filter(({ kind }) => kind !== "nil").map(toText);

const holds = (items: readonly Value[], value: Value): boolean =>
  items.some((item) => deepEqual(item, value));

const filtered = (value: Value, items: readonly Value[]): List => ({
  ...list(items),
  unordered: value.kind === "list" && value.unordered,
});

function steps(start: number, stop: number, step: number): List {
  const length = step === 0 ? 0 : Math.max(0, Math.ceil((stop - start) / step));
  spend(length);
  return list(
    Array.from({ length }, (_, at) => int(start + at * step)),
    "[]int",
  );
}

function sequence(numbers: readonly number[]): string {
  if (numbers.length === 0 || numbers.length > 3) return "";
  const [first = 1, end = 1] =
    numbers.length === 1 ? [1, numbers[0]] : [numbers[0], numbers.at(-1)];
  const direction = end < first ? -1 : 1;
  const { items } = steps(
    first,
    end + direction,
    numbers.length === 3 ? (numbers[1] ?? 0) : direction,
  );
  return items.map((item) => toText(item).value).join(" ");
}

export const LIST_FUNCTIONS: Functions = {
  list: variadic([], "any", (items) => list(items)),
  first: fixed(["any"], (value, call) => itemsOf(value, call)[0] ?? NIL),
  last: fixed(["any"], (value, call) => itemsOf(value, call).at(-1) ?? NIL),
  rest: fixed(["any"], (value, call) =>
    itemsOf(value, call)[0] ? list(itemsOf(value, call).slice(1)) : NIL_LIST,
  ),
  initial: fixed(["any"], (value, call) =>
    itemsOf(value, call)[0] ? list(itemsOf(value, call).slice(0, -1)) : NIL_LIST,
  ),
  append: fixed(["any", "any"], (value, item, call) => list([...itemsOf(value, call), item])),
  prepend: fixed(["any", "any"], (value, item, call) => list([item, ...itemsOf(value, call)])),
  concat: variadic([], "any", (values, call) => {
    const items = values.flatMap((value) => itemsOf(value, call));
    return items.length > 0 ? list(items) : NIL_LIST;
  }),
  reverse: fixed(["any"], (value, call) => list(itemsOf(value, call).toReversed())),
  compact: inAnyOrder(
    fixed(["any"], (value, call) => filtered(value, itemsOf(value, call).filter(isTrue))),
  ),
  uniq: inAnyOrder(
    fixed(["any"], (value, call) => {
      const kept: Value[] = [];
      for (const item of itemsOf(value, call)) if (!holds(kept, item)) kept.push(item);
      return filtered(value, kept);
    }),
  ),
  without: inAnyOrder(
    variadic(["any"], "any", (value, omitted, call) =>
      filtered(
        value,
        itemsOf(value, call).filter((item) => !holds(omitted, item)),
      ),
    ),
  ),
  has: inAnyOrder(
    fixed(
      ["any", "any"],
      (item, value, call) => value.kind !== "nil" && holds(itemsOf(value, call), item),
    ),
  ),
  slice: variadic(["any"], "any", (value, bounds, call) => {
    const items = itemsOf(value, call);
    if (items.length === 0) return NIL;
    const [from = 0, to = items.length] = bounds.map((bound) => Number(toInteger(bound)));
    if (from < 0 || from > to || to > items.length) {
      throw refusal("error calling slice: slice index out of bounds");
    }
    return list(items.slice(from, to), typeOf(value));
  }),
  chunk: fixed(["int", "any"], (size, value, call) => {
    const items = itemsOf(value, call);
    if (size < 1) throw notModelled("chunk with a size below 1");
    const starts = Array.from({ length: Math.ceil(items.length / size) }, (_, at) => at * size);
    return list(
      starts.map((start) => list(items.slice(start, start + size))),
      `[]${ANY_LIST}`,
    );
  }),
  join: fixed(["string", "any"], (separator, value) => joinTexts(textsOf(value), separator)),
  toStrings: fixed(["any"], (value) => list(textsOf(value), STRING_LIST)),
  sortAlpha: inAnyOrder(
    fixed(["any"], (value) => {
      const texts = value.kind === "list" ? textsOf(value) : [toText(value)];
      return list(
        texts.sort((a, b) => compareStrings(a.value, b.value)),
        STRING_LIST,
      );
    }),
  ),
  until: fixed(["int"], (count) => steps(0, count, count < 0 ? -1 : 1)),
  untilStep: fixed(["int", "int", "int"], steps),
  seq: variadic([], "int", sequence),
};
