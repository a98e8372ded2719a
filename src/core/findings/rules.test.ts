import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fixed, rulesIn } from "../testing/findings.ts";
import { RULES } from "./rules.ts";

const manual = readFileSync(new URL("../../../docs/rules.md", import.meta.url), "utf8");
const sections = [...manual.matchAll(/^### `(.+)`$[^]*?```diff\n([^]*?)```/gm)].map(
  ([, rule, diff]) => ({ rule, diff }),
);

function side(diff: string, without: string) {
  const text = diff
    .split(/(?<=\n)/)
    .filter((line) => !line.startsWith(without))
    .map((line) => line.slice(1))
    .join("")
    .replaceAll("⇥", "\t")
    .replaceAll("⍽", "\u00a0")
    .replace("…", "[".repeat(200));
  if (!text.startsWith("kind:")) return text;
  const apiVersion = text.includes("CronJob") ? "batch/v1" : "v1";
  return `apiVersion: ${apiVersion}\nmetadata: {name: case}\n${text}`;
}

test("the manual lists every rule once", () => {
  expect(sections.map(({ rule }) => rule).sort()).toEqual(Object.keys(RULES).sort());
});

describe.each(sections)("the manual's example of $rule", ({ rule, diff }) => {
  const before = side(diff, "+");
  const hasFix = /^\+/m.test(diff);

  test("raises it", () => expect(rulesIn(before)).toContain(rule));

  test(hasFix ? "is fixed as shown" : "has no fix", () => {
    expect(fixed(before, { all: "text" })).toBe(hasFix ? side(diff, "-") : before);
  });

  if (hasFix) test("is clean afterwards", () => expect(rulesIn(side(diff, "-"))).toEqual([]));
});
