import { describe, expect, test } from "vitest";
import { faultsIn } from "../testing/findings.ts";
import {
  CORPUS_MANIFESTS,
  groundTruthPath,
  hasShared,
  readRows,
  readText,
  sharedPath,
} from "../testing/fixtures.ts";

describe.each(["manifests", "values"])("the labelled %s", (folder) => {
  const rows = readRows(groundTruthPath(`${folder}.jsonl`)).filter((row) => row.findingOnLine);
  const textOf = (file: string) => readText(groundTruthPath(`${folder}/${file}`));

  test.each(rows)(
    "$file has a finding on line $findingOnLine",
    ({ file, needs, findingOnLine }) => {
      const text = textOf(file) + (needs ? `---\n${textOf(needs)}` : "");
      const lines = faultsIn(text).map(({ line }) => line);
      if (findingOnLine === "none") expect(lines).toEqual([]);
      else if (findingOnLine === "any") expect(lines).not.toEqual([]);
      else expect(lines).toContain(findingOnLine);
    },
  );
});

describe.skipIf(!hasShared)("real manifests", () => {
  test.each(CORPUS_MANIFESTS)("%s has no error and no warning", (file) => {
    expect(faultsIn(readText(sharedPath(`corpus/${file}`)))).toEqual([]);
  });
});
