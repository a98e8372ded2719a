import { refusal } from "../failure.ts";
import { deepCopy } from "../values/deep.ts";
import { childPath, type Dict, dict, type Value } from "../values/value.ts";
import type { Chart } from "./load.ts";

const GLOBAL = "global";

/** Helm drops the nulls of a chart's own values, though not inside a list. */
function copyWithoutNulls(value: Value): Value {
  if (value.kind !== "map") return deepCopy(value);
  const entries = new Map<string, Value>();
  for (const [key, item] of value.entries)
    if (item.kind !== "nil") entries.set(key, copyWithoutNulls(item));
  return { kind: "map", type: value.type, origin: value.origin, entries };
}

/** Fills `given` in from `defaults`. Unless nulls are kept, one deletes the default under it. */
export function fillIn(given: Dict, defaults: Dict, keepsNulls: boolean): Dict {
  for (const [key, fallback] of defaults.entries) {
    const own = given.entries.get(key);
    if (!own) {
      if (keepsNulls || fallback.kind !== "nil") given.entries.set(key, fallback);
    } else if (own.kind === "nil" && !keepsNulls) given.entries.delete(key);
    else if (own.kind === "map" && fallback.kind === "map") fillIn(own, fallback, keepsNulls);
  }
  return given;
}

/** The parent's globals win over those that are set for the subchart. */
function passGlobals(parent: Dict, child: Dict): void {
  const given = parent.entries.get(GLOBAL) ?? dict();
  const own = child.entries.get(GLOBAL) ?? { ...dict(), origin: { path: ".Values.global" } };
  if (given.kind !== "map" || own.kind !== "map") return;
  for (const [key, value] of given.entries) {
    const existing = own.entries.get(key);
    if (existing && (existing.kind === "map") !== (value.kind === "map")) continue;
    const copy = value.kind === "map" ? { ...value, entries: new Map(value.entries) } : value;
    own.entries.set(
      key,
      copy.kind === "map" && existing?.kind === "map" ? fillIn(copy, existing, true) : copy,
    );
  }
  child.entries.set(GLOBAL, own);
}

/** Changes `given` into the values of a chart, with those of each subchart under its name. */
export function coalesce(chart: Chart, given: Dict, keepsNulls = false): Dict {
  const names = new Set(chart.subcharts.map(({ name }) => name));
  for (const [key, fallback] of chart.defaults.entries) {
    const own = given.entries.get(key);
    // A null that is meant for a subchart's default has to last until that is filled in.
    if (names.has(key) && own?.kind === "map" && fallback.kind === "map")
      fillIn(own, deepCopy(fallback), true);
    else
      fillIn(
        given,
        dict([[key, keepsNulls ? deepCopy(fallback) : copyWithoutNulls(fallback)]]),
        keepsNulls,
      );
  }
  for (const subchart of chart.subcharts) {
    const path = childPath(".Values", subchart.name);
    const own = given.entries.get(subchart.name) ?? { ...dict(), origin: { path } };
    if (own.kind !== "map") throw refusal(`type mismatch on ${subchart.name}`, own.origin?.at);
    given.entries.set(subchart.name, own);
    passGlobals(given, own);
    coalesce(subchart, own, keepsNulls);
  }
  return given;
}
