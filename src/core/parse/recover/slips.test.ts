import { describe, expect, test } from "vitest";
import { hasShared, readText, sharedPath } from "../../testing/fixtures.ts";
import { parseDocument } from "../index.ts";
import { parseStream } from "../testing/read.ts";

const SLIPS: Record<string, (line: string) => string> = {
  "two spaces less": (line) => line.replace(/^ {2}/, ""),
  "one space more": (line) => ` ${line}`,
  "two spaces more": (line) => `  ${line}`,
  "a tab": (line) => line.replace(/^ */, "\t"),
  "a lost colon": (line) => line.replace(/:( |$)/, "$1"),
  "an open quote": (line) => line.replace(/: (?=\w)/, ': "'),
  "an open bracket": (line) => line.replace(/: (?=\w)/, ": ["),
};

/** Each scalar with its path and text. */
function scalarsOf(node, path = ""): [any, string][] {
  if (node.kind === "list") return node.items.flatMap((item) => scalarsOf(item, `${path}[]`));
  if (node.kind !== "map") return [[node, `${path}=${node.text}`]];
  return node.entries.flatMap(({ name, value }) => scalarsOf(value, `${path}.${name}`));
}

describe.skipIf(!hasShared)("a slip on each line of a real manifest", () => {
  test.each(Object.entries(SLIPS))(
    "%s has no echo, and what is not guessed is as it was",
    (_, slip) => {
      let broken = 0;
      for (const { text, root } of parseStream(readText(sharedPath("corpus/ingress-nginx.yaml")))) {
        const lines = text.split("\n");
        const sound = new Set(scalarsOf(root).map(([, written]) => written));
        lines.forEach((line, at) => {
          if (line === "---") return;
          const slipped = lines.with(at, slip(line)).join("\n");
          const {
            problem,
            recovered,
            guessed = [],
            laterProblems,
          } = parseDocument(slipped, "yaml");
          if (!problem) return;
          broken++;
          const misread = scalarsOf(recovered)
            .filter(
              ([{ from, to }, written]) =>
                !sound.has(written) && !guessed.some((span) => span.from <= to && from <= span.to),
            )
            .map(([, written]) => written);
          expect({ line, laterProblems, misread }).toEqual({
            line,
            laterProblems: [],
            misread: [],
          });
        });
      }
      expect(broken).toBeGreaterThan(100);
    },
  );
});
