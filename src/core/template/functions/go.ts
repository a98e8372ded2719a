import { notModelled, refusal } from "../failure.ts";
import { fixed, type Functions, inAnyOrder, variadic } from "../language/function.ts";
import { known } from "../placeholder.ts";
import { contentsOf, joinTexts, print } from "../values/print.ts";
import { printf } from "../values/printf.ts";
import { byteLength, bytesOf } from "../values/utf8.ts";
import { compareStrings, entryOf, int, isTrue, text, typeOf } from "../values/value.ts";
import type { Text, Value } from "../values/value.ts";

const isBasic = (value: Value): value is Extract<Value, { value: unknown }> => "value" in value;

function incomparable(name: string, a: Value, b: Value): Error {
  const unset = [a, b].find(({ kind }) => kind === "nil")?.origin;
  const hint = unset ? ` (${unset.path} has no value)` : "";
  const cause = isBasic(a) && isBasic(b) ? "incompatible types" : "invalid type";
  return refusal(
    `error calling ${name}: ${cause} for comparison: ${typeOf(a)} and ${typeOf(b)}${hint}`,
  );
}

function equal(name: string, a: Value, b: Value): boolean {
  if (a.kind === "nil" || b.kind === "nil") {
    return [a, b].every(
      (each) =>
        each.kind === "nil" || (!isBasic(a) && !isBasic(b) && "isNil" in each && each.isNil),
    );
  }
  if (a.kind === "struct") throw notModelled(`comparing a ${a.type}`);
  if (a.kind === "string" && b.kind === "string") {
    // A random text is never empty, which is all that charts tend to ask of one.
    return a.value && b.value ? known(a.value) === known(b.value) : a.value === b.value;
  }
  if (isBasic(a) && isBasic(b) && a.kind === b.kind) return a.value === b.value;
  for (const each of [a, b]) if (each.kind === "string") known(each.value);
  throw incomparable(name, a, b);
}

function less(name: string, a: Value, b: Value): boolean {
  for (const each of [a, b]) if (each.kind === "string") known(each.value);
  if (a.kind === "string" && b.kind === "string") return compareStrings(a.value, b.value) < 0;
  if (a.kind === "int" && b.kind === "int") return a.value < b.value;
  if (a.kind === "float" && b.kind === "float") return a.value < b.value;
  throw incomparable(name, a, b);
}

function lengthOf(value: Value): number {
  if (value.kind === "string") return byteLength(known(value.value));
  if (value.kind === "bytes") return byteLength(contentsOf(value).value);
  if (value.kind === "list") return value.items.length;
  if (value.kind === "map") return value.entries.size;
  throw refusal(`error calling len: len of type ${typeOf(value)}`);
}

function itemOf(container: Value, key: Value): Value {
  if (container.kind === "map" && key.kind === "string") {
    return entryOf(container, known(key.value));
  }
  if (container.kind === "bytes") throw notModelled("indexing a file's bytes");
  const at = key.kind === "int" ? Number(key.value) : undefined;
  if (at === undefined || (container.kind !== "list" && container.kind !== "string")) {
    const hint =
      container.kind === "nil" && container.origin
        ? ` (${container.origin.path} has no value)`
        : "";
    throw refusal(
      `error calling index: can't index ${typeOf(container)} with ${typeOf(key)}${hint}`,
    );
  }
  const item =
    container.kind === "list" ? container.items[at] : bytesOf(known(container.value))[at];
  if (item === undefined) throw refusal(`error calling index: index out of range: ${at}`);
  return typeof item === "number" ? int(item, "uint8") : item;
}

/** Go's `fmt.Sprint`, which puts a space between two values when neither is a string. */
function printAll(values: readonly Value[]): Text {
  const parts = values.flatMap((value, at) => {
    const isSpaced = at > 0 && value.kind !== "string" && values[at - 1]?.kind !== "string";
    return isSpaced ? [text(" "), print(value)] : [print(value)];
  });
  return joinTexts(parts, "");
}

const escapable = (values: readonly Value[]): string =>
  known(printAll(values.map((each) => (each.kind === "nil" ? text("<no value>") : each))).value);

export const queryEscape = (plain: string): string =>
  Array.from(bytesOf(plain), (byte) => {
    const character = String.fromCharCode(byte);
    if (/[\w.~-]/.test(character)) return character;
    return character === " " ? "+" : `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  }).join("");

const ENTITIES = new Map(
  Object.entries({ '"': "&#34;", "'": "&#39;", "&": "&amp;", "<": "&lt;", ">": "&gt;" }),
);

/** The functions of Go's text/template. `and` and `or` are part of the language. */
export const GO_FUNCTIONS: Functions = {
  not: inAnyOrder(fixed(["any"], (value) => !isTrue(value))),
  len: inAnyOrder(fixed(["any"], (value) => int(lengthOf(value)))),
  index: variadic(["any"], "any", (container, keys) => {
    if (container.kind === "nil" && !keys[0])
      throw refusal("error calling index: index of untyped nil");
    return keys.reduce(itemOf, container);
  }),
  eq: variadic(["any", "any"], "any", (a, b, more) => [b, ...more].some((c) => equal("eq", a, c))),
  ne: fixed(["any", "any"], (a, b) => !equal("ne", a, b)),
  lt: fixed(["any", "any"], (a, b) => less("lt", a, b)),
  le: fixed(["any", "any"], (a, b) => less("le", a, b) || equal("le", a, b)),
  gt: fixed(["any", "any"], (a, b) => !less("gt", a, b) && !equal("gt", a, b)),
  ge: fixed(["any", "any"], (a, b) => !less("ge", a, b)),
  print: variadic([], "any", printAll),
  println: variadic([], "any", (values) =>
    joinTexts([joinTexts(values.map(print), " "), text("\n")], ""),
  ),
  printf: variadic(["text"], "any", printf),
  urlquery: variadic([], "any", (values) => queryEscape(escapable(values))),
  html: variadic([], "any", (values) =>
    escapable(values).replace(/["'&<>\0]/g, (character) => ENTITIES.get(character) ?? "\ufffd"),
  ),
};
