import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { decodeStream } from "../../../src/core/readers/testing/read.ts";
import { askGo } from "../go.ts";
import type { Suite } from "../suite.ts";
import { anyValue } from "./faults.ts";
import { spelling } from "./spellings.ts";

interface Row {
  /** The whole of a `map[string]string` target, in flow style. */
  readonly map: string;
  readonly json?: string;
  readonly error?: string;
}

const value = fc.oneof(spelling, spelling, anyValue, fc.constantFrom(".inf", ".nan", "[.inf]"));
const stringMap = fc.oneof(
  anyValue.filter((text) => text !== "~"),
  {
    arbitrary: fc.tuple(value, value).map(([first, second]) => `{b: ${first}, a: ${second}}`),
    weight: 9,
  },
);

/** The `go` reader's string maps, as a ConfigMap's `data`. */
export const goSuite: Suite<Row> = {
  name: "go-string-maps",
  async record({ seed, scale }) {
    const sample = fc.sample(stringMap, { seed, numRuns: Math.ceil(300 * scale), unbiased: true });
    const maps = [...new Set(sample)];
    const answers = await askGo(maps);
    return maps.map((map, at) => ({ map, ...answers[at]?.stringMap }));
  },
  compare({ map, json, error }) {
    const [decoded] = decodeStream(`apiVersion: v1\nkind: ConfigMap\ndata: ${map}\n`, "go");
    const ours = decoded && "json" in decoded ? JSON.parse(decoded.json).data : decoded?.error;
    const real = json === undefined ? error : JSON.parse(json);
    if (isDeepStrictEqual(ours, real)) return undefined;
    return `${map}\n  real: ${JSON.stringify(real)}\n  ours: ${JSON.stringify(ours)}`;
  },
};
