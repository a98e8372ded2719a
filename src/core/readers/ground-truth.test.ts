import { describe, expect, test } from "vitest";
import { groundTruthPath, readRows, readText } from "../testing/fixtures.ts";
import { decodeStream } from "./testing/read.ts";

describe("a scalar under data", () => {
  const rows = readRows(groundTruthPath("scalars.jsonl"));
  const stored = (text: string, as: "json" | "go" | "helm") => {
    const [decoded] = decodeStream(`data:\n  k: ${text}\n`, as);
    return "json" in decoded ? decoded.json.slice('{"data":{"k":'.length, -2) : null;
  };

  test("there are 185 recorded spellings", () => expect(rows).toHaveLength(185));

  test.each(rows)("$text", ({ text, json, go, helm }) => {
    // Go escapes `<` in a string; numbers are compared as text, so that 64 bits count.
    expect(stored(text, "json")).toBe(
      json?.startsWith('"') ? JSON.stringify(JSON.parse(json)) : json,
    );
    expect(JSON.parse(stored(text, "go") ?? "null")).toBe(go);
    expect(JSON.parse(stored(text, "helm") ?? "null")).toBe(helm);
  });
});

describe.each(["apply", "create", "server-side"] as const)("a manifest under %s", (verb) => {
  const rows = readRows(groundTruthPath("manifests.jsonl"));
  const manifest = (file: string) => readText(groundTruthPath(`manifests/${file}`));
  // The server lists the errors of one map in random order.
  const lines = (message?: string) => message?.split("\n").sort();

  test("there are 50 recorded manifests", () => expect(rows).toHaveLength(50));

  test.each(rows)("$file", ({ file, needs, at, [verb]: recorded }) => {
    const decoded = decodeStream(manifest(file), verb, needs && manifest(needs));
    expect(lines(decoded.find((each) => "error" in each)?.error)).toEqual(lines(recorded.refused));
    if (recorded.objects) expect(decoded).toHaveLength(recorded.objects);
    if (!("stored" in recorded)) return;
    const stored = at
      .split("/")
      .reduce((value, key) => value[key], JSON.parse(decoded.at(-1).json));
    expect(stored).toEqual(recorded.stored ?? {});
  });
});
