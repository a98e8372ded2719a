import { refusal } from "../failure.ts";
import { fixed, type Functions, variadic } from "../language/function.ts";
import { descend, spend } from "../limits.ts";
import { deepCopy, deepEqual } from "../values/deep.ts";
import { toText } from "../values/print.ts";
import { ANY_MAP, type Dict, dict, isTrue, list, sortedEntries } from "../values/value.ts";
import { STRING_LIST, text, typeOf, type Value } from "../values/value.ts";

/** The mergo library's way, which Sprig uses: an empty value counts as not set. */
function mergeInto(target: Dict, source: Dict, overwrite: boolean, depth = 0): void {
  const below = descend(depth);
  for (const [key, given] of source.entries) {
    const own = target.entries.get(key);
    spend(1);
    if (given.kind === "map" && own?.kind === "map") {
      mergeInto(own, given, overwrite, below);
      if (isTrue(own)) continue;
    }
    const isVacant = given.kind !== "nil" && !(own && isTrue(own));
    if (overwrite || isVacant) target.entries.set(key, given);
  }
}

function merge(target: Dict, sources: readonly Dict[], overwrite: boolean): Dict {
  const merged = target.isNil && sources.some(isTrue) ? dict() : target;
  for (const source of sources) mergeInto(merged, source, overwrite);
  return merged.type === ANY_MAP ? merged : { ...merged, type: ANY_MAP };
}

function dig(args: readonly Value[]): Value {
  const [fallback, root] = args.slice(-2);
  if (!fallback || !root || args.length < 3) throw refusal("dig needs at least three arguments");
  const keys = args.slice(0, -2).map((key) => {
    if (key.kind !== "string")
      throw refusal(`error calling dig: a key is ${typeOf(key)}, not string`);
    return key.value;
  });
  let value: Value | undefined = root;
  for (const key of keys) {
    if (value.kind !== "map" || value.type !== ANY_MAP) {
      throw refusal(
        `error calling dig: interface conversion: interface {} is ${typeOf(value)}, not ${ANY_MAP}`,
      );
    }
    value = value.entries.get(key);
    if (!value) return fallback;
  }
  return value;
}

function subset(map: Dict, keeps: (key: string) => boolean): Dict {
  spend(map.entries.size);
  return { ...dict([...map.entries].filter(([key]) => keeps(key))), origin: map.origin };
}

export const MAP_FUNCTIONS: Functions = {
  dict: variadic([], "any", (items) => {
    const made = dict();
    for (const [at, key] of items.entries()) {
      if (at % 2 === 0) made.entries.set(toText(key).value, items[at + 1] ?? text(""));
    }
    return made;
  }),
  get: fixed(["map", "string"], (map, key) => map.entries.get(key) ?? text("")),
  set: fixed(["map", "string", "any"], (map, key, value) => {
    if (map.isNil) throw refusal("error calling set: assignment to entry in nil map");
    map.entries.set(key, value);
    return { ...map, type: ANY_MAP };
  }),
  unset: fixed(["map", "string"], (map, key) => {
    map.entries.delete(key);
    return { ...map, type: ANY_MAP };
  }),
  hasKey: fixed(["map", "string"], (map, key) => map.entries.has(key)),
  pluck: variadic(["string"], "map", (key, maps) =>
    list(maps.flatMap((map) => map.entries.get(key) ?? [])),
  ),
  keys: variadic([], "map", (maps) => {
    const keys = maps.flatMap((map) => sortedEntries(map).map(([key]) => text(key)));
    return { ...list(keys, STRING_LIST), unordered: maps.some((map) => map.entries.size > 1) };
  }),
  values: fixed(["map"], (map) => ({
    ...list(sortedEntries(map).map(([, value]) => value)),
    unordered: map.entries.size > 1,
  })),
  pick: variadic(["map"], "string", (map, keys) => subset(map, (key) => keys.includes(key))),
  omit: variadic(["map"], "string", (map, keys) => subset(map, (key) => !keys.includes(key))),
  merge: variadic(["map"], "map", (target, sources) => merge(target, sources, false)),
  mergeOverwrite: variadic(["map"], "map", (target, sources) => merge(target, sources, true)),
  dig: variadic([], "any", dig),
  deepCopy: fixed(["any"], (value) => {
    if (value.kind === "nil") throw refusal("error calling deepCopy: it cannot copy nil");
    return deepCopy(value);
  }),
  deepEqual: fixed(["any", "any"], (a, b) => deepEqual(a, b)),
};
