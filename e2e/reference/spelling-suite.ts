import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { type Format, FORMATS } from "../../src/core/index.ts";
import { layOut } from "../../src/core/render/testing/convert.ts";
import { awkwardValues } from "../../src/core/testing/messy-manifests.ts";
import { askGo } from "./go.ts";
import type { Suite } from "./suite.ts";

interface SpellingRow {
  readonly json: string;
  readonly format: Format;
  readonly output: string;
  /** What sigs.k8s.io/yaml reads from that output. */
  readonly read?: string;
}

const CASES = 100;

/** Awkward keys and strings, as we spell them in each format, mean the same to the real parser. */
export const spellingSuite: Suite<SpellingRow> = {
  name: "spelling",
  async record({ seed, scale }) {
    const values = fc.sample(awkwardValues, { seed, numRuns: Math.ceil(CASES * scale) });
    const rows = values.flatMap((value) => {
      const json = JSON.stringify(value);
      return FORMATS.map((format) => ({ json, format, output: layOut(json, format) }));
    });
    const answers = await askGo(rows.map(({ output }) => output));
    return rows.map((row, index) => ({ ...row, read: answers[index]?.untyped.json }));
  },
  compare({ json, format, output, read }) {
    if (layOut(json, format) !== output) return `${json}: our ${format} is not the recorded one`;
    const isSame = read !== undefined && isDeepStrictEqual(JSON.parse(read), JSON.parse(json));
    return isSame ? undefined : `${json} is read as ${read} from\n${output}`;
  },
};
