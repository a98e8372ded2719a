import { readdirSync } from "node:fs";
import fc from "fast-check";
import { groundTruthPath, readRows, readText } from "./fixtures.ts";

/** Quick and seeded by default; FUZZ_SCALE and FUZZ_SEED make a longer or another run. */
export const runs = (count: number) => ({
  numRuns: count * Number(process.env.FUZZ_SCALE ?? 1),
  endOnFailure: true,
  seed: Number(process.env.FUZZ_SEED ?? 1),
});

export const fixtureTexts = fc.constantFrom<string>(
  ...["manifests", "values"].flatMap((folder) =>
    readdirSync(groundTruthPath(folder)).map((file) =>
      readText(groundTruthPath(`${folder}/${file}`)),
    ),
  ),
  ...readRows(groundTruthPath("syntax.jsonl")).map((row) => row.yaml),
);

const PIECES = " \n\t\r:-#&*!|>'\"[]{},?%@`\\~\u00a0\u200b\ufeff\u0085\ud800“"
  .split("")
  .concat(
    "",
    "",
    "  ",
    ": ",
    "- ",
    "\n---\n",
    "\n...\n",
    "<<: ",
    "&a ",
    "*a",
    "{{ x }}",
    "NO",
    "010",
  );

/** One slip of the fingers, as a function of the text. */
export const damage = fc
  .tuple(
    fc.noBias(fc.nat(1e6)),
    fc.constantFrom(0, 0, 1, 2, 9),
    fc.constantFrom(...PIECES),
    fc.nat(9),
  )
  .map(([position, removed, piece, kind]) => (text: string) => {
    if (kind > 1) {
      const at = position % (text.length + 1);
      return text.slice(0, at) + piece + text.slice(at + removed);
    }
    const lines = text.split("\n");
    const at = position % lines.length;
    const line = lines[at]!;
    return lines
      .toSpliced(
        at,
        1,
        ...(kind === 0 ? [line, line] : [line.replace(/^ {0,2}/, " ".repeat(removed % 5))]),
      )
      .join("\n");
  });
