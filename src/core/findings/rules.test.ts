import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { applyEdits, shift } from "../index.ts";
import { findingsIn, read, withFirstFixes } from "../testing/findings.ts";
import { ALL_RULES, ruleById } from "./rules.ts";

const docs = new URL("../../../docs/", import.meta.url);
const sections = readdirSync(docs)
  .filter((file) => file.endsWith(".md"))
  .flatMap((file) =>
    readFileSync(new URL(file, docs), "utf8")
      .replaceAll("\r\n", "\n")
      .split(/^(?=##)/m)
      .map((text) => ({
        file,
        text,
        rule: /^### `(.+)`$/m.exec(text)?.[1] ?? "",
        diff: /```diff\n([^]*?)```/.exec(text)?.[1] ?? "",
      })),
  )
  .filter(({ rule }) => ruleById(rule));

function side(diff: string, without: string) {
  const text = diff
    .split(/(?<=\n)/)
    .filter((line) => !line.startsWith(without))
    .map((line) => line.slice(1))
    .join("")
    .replaceAll("⇥", "\t")
    .replaceAll("⍽", "\u00a0")
    .replaceAll("␣", " ")
    .replace("…", "[".repeat(200));
  if (!text.startsWith("kind:")) return text;
  const apiVersion = text.includes("CronJob") ? "batch/v1" : "v1";
  const metadata =
    /^metadata:/m.test(text) && !text.includes("\napiVersion:") ? "" : "metadata: {name: case}\n";
  return `apiVersion: ${apiVersion}\n${metadata}${text}`;
}

const lossesIn = (text: string) =>
  read(text).converted(0, { format: "kyaml", reader: "go", answers: {} }).losses;

test("the manual lists every rule once", () => {
  expect(sections.map(({ rule }) => rule).sort()).toEqual(ALL_RULES.map(({ id }) => id).sort());
});

const examples = sections.filter(
  ({ file, diff }) => file === "rules.md" || /^.(kind|apiVersion):/.test(diff),
);

describe.each(examples)("the manual's example of $rule", ({ file, rule, diff, text }) => {
  const [before, after] = [side(diff, "+"), side(diff, "-")];
  const own = () => findingsIn(before).filter((finding) => finding.rule === rule);

  test("raises it", async () => {
    await read(before).load();
    expect([...own(), ...lossesIn(before)].map((finding) => finding.rule)).toContain(rule);
  });

  if (!/^(\+|----$)/m.test(diff)) {
    test("has no fix", () => expect(own().flatMap(({ fixes }) => fixes)).toEqual([]));
    return;
  }

  test("is fixed as shown", () => {
    const [{ fixes, start }] = own() as [ReturnType<typeof own>[number]];
    const edits = fixes[0]?.edits.map((edit) => shift(edit, start)) ?? [];
    expect([applyEdits(before, edits), withFirstFixes(before)]).toContain(after);
    expect(findingsIn(after).filter((each) => each.rule === rule && each.fixes.length > 0)).toEqual(
      [],
    );
  });

  if (file === "rules.md") {
    test("has the kind of fix that its section names first", () => {
      const [{ fixes, question }] = own() as [ReturnType<typeof own>[number]];
      const kind = question ? "question" : fixes[0]?.sure ? "sure" : "suggestion";
      expect(/\b(question|sure|suggestion)\b/i.exec(text)?.[1]?.toLowerCase()).toBe(kind);
    });
  }
});
