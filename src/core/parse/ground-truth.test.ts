import { describe, expect, test } from "vitest";
import { groundTruthPath, hasShared, readRows, sharedPath } from "../testing/fixtures.ts";
import { goString, jsonText, parseDocument } from "./index.ts";
import { parseStream, plainValue } from "./testing/read.ts";

test.each(readRows(groundTruthPath("scalars.jsonl")))("resolves $text", ({ text, json, go }) => {
  const { root } = parseDocument(`k: ${text}\n`, "yaml");
  const node = root?.kind === "map" ? root.entries[0]!.value : undefined;
  const ours = node?.kind === "scalar" && [jsonText(node.value) ?? null, goString(node.value)];
  // Go escapes `<` in JSON, which changes nothing.
  expect(ours || [null, null]).toEqual([json?.replaceAll("\\u003c", "<") ?? null, go]);
});

/** These rows hold go-yaml's own errors, and the capital letter of sigs.k8s.io/yaml 1.3. */
function expectRecorded({ yaml, documents, error }) {
  const parsed = parseStream(yaml);
  const problems = parsed.flatMap(({ problem }) => problem ?? []);
  if (error === undefined) {
    expect(problems).toEqual([]);
    const values = parsed.map(({ root }) => (root ? plainValue(root) : null));
    expect(values.filter((value) => value !== null)).toEqual(documents);
    return;
  }
  // kubectl meets a bad separator before it decodes the document above it.
  const first = parsed.findIndex(({ problem }) => problem);
  const next = parsed[first + 1]?.problem;
  const reported = [problems[0], next].find((p) => p?.code === "separator-content") ?? problems[0];
  expect(reported?.yamlMessage ?? reported?.message).toBe(error.replace("Unsup", "unsup"));
}

test.each(readRows(groundTruthPath("syntax.jsonl")))("reads as kubectl: $name", expectRecorded);

describe.skipIf(!hasShared)("the YAML test suite", () => {
  test("reads every case as kubectl does", () => {
    const rows = readRows(sharedPath("ground-truth/yaml-test-suite.jsonl"));
    expect(rows).toHaveLength(402);
    rows.forEach(expectRecorded);
  });
});
