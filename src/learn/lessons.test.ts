import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { applyEdits, createAnalyser, READERS, tryValue } from "../core/index.ts";
import { CLASSIC_VALUES, LESSONS } from "./index.ts";
import { ABSENT, REFUSED } from "./lesson.ts";
import { compareReaders, convertedBytes, probe, progressOf } from "./probe.ts";

const read = (text: string) => createAnalyser().read(text);
const textOf = (id: string, step = 0) =>
  LESSONS.find((lesson) => lesson.id === id)!.steps[step].text;
const stores = (text: string, key: string) =>
  compareReaders(read(text), ["data", key]).map(([, answer]) => answer);
const fixed = (text: string) => applyEdits(text, read(text).fixAll({ all: "text" }));

/** The answers that each lesson's explanations take for granted, guess by guess. */
const EXPLAINED: Record<string, string[]> = {
  norway: ['"false"', REFUSED],
  numbers: ['"1.1"', '"8"'],
  "vanishing-key": [ABSENT],
  "five-readers": ["1e+06"],
  keys: ["true", '"staging"'],
  helm: ["NO", REFUSED],
  "when-not-to-quote": [REFUSED],
  kyaml: ['"false"'],
};

describe.each(LESSONS)("$title", ({ id, steps }) => {
  test("the engine's answer is among the choices, and is the one explained", () => {
    const guesses = steps.filter((step) => step.kind === "guess");
    const answers = guesses.map(({ text, reader, about }) =>
      probe(read(text), { reader, ...about }),
    );
    expect(answers).toEqual(EXPLAINED[id]);
    guesses.forEach(({ choices }, index) => expect(choices).toContain(answers[index]));
  });

  test("each exercise starts unsolved, can be solved, and is not solved by deleting", () => {
    const exercises = steps.filter((step) => step.kind === "fix");
    expect(exercises).not.toEqual([]);
    for (const step of exercises) {
      const without = step.text
        .split("\n")
        .toSpliced(step.line! - 1, 1)
        .join("\n");
      const attempts = [step.text, without, "", fixed(step.text)];
      expect(attempts.map((text) => progressOf(read(text), step).solved)).toEqual([
        false,
        false,
        false,
        true,
      ]);
    }
  });

  test("no step says more than three sentences at once", () => {
    for (const prose of steps.flatMap((step) => [
      step.say,
      step.kind === "guess" ? step.because : "",
    ])) {
      expect(
        prose.replace(/`.*?`/g, "code").split(/[.?!]”? (?=\S)/).length,
        prose,
      ).toBeLessThanOrEqual(3);
    }
  });
});

describe("what the lessons claim", () => {
  test("yes, on, off, y and n are booleans too, and quotes make all five readers agree", async () => {
    for (const word of ["yes", "on", "off", "y", "n"]) {
      expect((await tryValue(word)).bare.outcomes.go.stored).toMatch(/^"(true|false)"$/);
    }
    expect(stores(fixed(textOf("norway")), "norway")).toEqual([
      '"NO"',
      '"NO"',
      '"NO"',
      '"NO"',
      "NO",
    ]);
    expect(
      new Set(
        stores(fixed(textOf("five-readers")), "maxRows").map((answer) =>
          answer.replaceAll('"', ""),
        ),
      ),
    ).toEqual(new Set(["1000000"]));
  });

  test("kubectl's message about Norway has no line number", () => {
    expect(read(textOf("norway")).verdict(0, "apply").refusal).toMatch(/^(?!.*line \d).*bool/s);
  });

  test("the commit hash is too large for 32 bits", () => {
    expect(stores(textOf("numbers", 1), "commit")[0]).toBe('"+Inf"');
  });

  test("only apply drops a null, however it is spelled; the others empty it", () => {
    for (const value of ["~", "null", ""]) {
      expect(stores(textOf("vanishing-key").replace("~", value), "home")).toEqual([
        '""',
        ABSENT,
        '""',
        '""',
        "",
      ]);
    }
    expect(stores(textOf("five-readers", 1), "maxRows").slice(1, 3)).toEqual([ABSENT, '""']);
  });

  test("Helm's exponent form starts at a million", async () => {
    expect((await tryValue("999999")).bare.outcomes.helm.stored).toBe("999999");
  });

  test("the last of two colliding keys wins, and other tools let a written key beat a merged one", () => {
    expect(stores(textOf("keys"), "true")[1]).toBe('"enable"');
    expect(parse(textOf("keys", 2), { merge: true }).data.tier).toBe("production");
  });

  test("the rendered template holds what Helm prints", () => {
    const printed = probe(read(textOf("helm")), { reader: "helm", path: ["country"] });
    expect(textOf("helm", 1)).toContain(`\n  country: ${printed}\n`);
  });

  test("KYAML costs bytes, and cannot see damage already done", () => {
    const stream = read(textOf("kyaml"));
    expect(convertedBytes(stream, "kyaml")).toBeGreaterThan(convertedBytes(stream, "yaml"));
    expect(read(textOf("kyaml", 1)).analysis(0).findings).toEqual([]);
    expect(stores(textOf("kyaml", 1), "norway")[0]).toBe(stores(textOf("kyaml"), "norway")[0]);
  });
});

test("of the classic values, kubectl apply refuses ten, drops two and keeps one; quoted, every reader keeps all", async () => {
  const tried = await Promise.all(CLASSIC_VALUES.map(tryValue));
  expect(tried.map(({ bare }) => bare.outcomes.apply.kind)).toEqual([
    ...Array(10).fill("refused"),
    "dropped",
    "dropped",
    "kept",
  ]);
  expect(
    new Set(tried.flatMap(({ quoted }) => READERS.map((reader) => quoted.outcomes[reader].kind))),
  ).toEqual(new Set(["kept"]));
});
