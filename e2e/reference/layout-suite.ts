import fc from "fast-check";
import { isPreamble } from "../../src/core/render/index.ts";
import type { Place } from "../../src/core/index.ts";
import { layOut, typedDocuments } from "../../src/core/render/testing/convert.ts";
import { soundDocuments } from "../../src/core/testing/messy-manifests.ts";
import type { Suite } from "./suite.ts";
import { outputOf, run } from "./tools.ts";

interface LayoutRow {
  readonly yaml: string;
  readonly kyaml: string;
}

const CASES = 150;

/** For each comment, its document and how many keys and scalars of that document precede it. */
function commentPositions(text: string, ownLinesOnly: boolean): Map<string, string> {
  const positions = new Map<string, string>();
  const documents = typedDocuments(text).filter(({ parsed }) => !isPreamble(parsed));
  documents.forEach(({ parsed, root }, index) => {
    const starts = root ? startsIn(root) : [];
    for (const { from, to } of parsed.comments) {
      const comment = parsed.text.slice(from, to);
      if (ownLinesOnly && !new RegExp(`^ *${comment}$`, "m").test(parsed.text)) continue;
      positions.set(comment, `${index}:${starts.filter((start) => start < from).length}`);
    }
  });
  return positions;
}

const startsIn = ({ node, entry, children }: Place): number[] => [
  ...(entry ? [entry.key.from] : []),
  ...(node.kind === "scalar" ? [node.from] : children.flatMap(startsIn)),
];

/** The official encoder loses some comments, and moves others past a key or a value. We do neither. */
function keepsCommentsInPlace(yaml: string, kyaml: string): boolean {
  const after = commentPositions(kyaml, false);
  return (
    (yaml.match(/# c\d+/g) ?? []).every((comment) => after.has(comment)) &&
    [...commentPositions(yaml, true)].every(([comment, at]) => after.get(comment) === at)
  );
}

/** Our KYAML against the official encoder's, on documents that it converts correctly. */
export const layoutSuite: Suite<LayoutRow> = {
  name: "layout",
  async record({ seed, scale }) {
    const rows: LayoutRow[] = [];
    const numRuns = Math.ceil(CASES * scale);
    for (const yaml of fc.sample(soundDocuments("usual"), { seed, numRuns })) {
      const kyaml = await outputOf(run("yamlfmt", ["-kyaml", "-in"], { input: yaml }));
      if (keepsCommentsInPlace(yaml, kyaml)) rows.push({ yaml, kyaml });
    }
    return rows;
  },
  compare({ yaml, kyaml }) {
    const ours = layOut(yaml, "kyaml");
    return ours === kyaml ? undefined : `${yaml}\nyamlfmt prints:\n${kyaml}\nWe print:\n${ours}`;
  },
};
