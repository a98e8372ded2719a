import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ALL_RULES, READERS, tryValue } from "../core/index.ts";
import { withFirstFixes } from "../core/testing/findings.ts";
import { readAttempt } from "./attempt.ts";
import { CLASSIC_VALUES, LESSONS } from "./index.ts";
import { ABSENT, type FixStep, REFUSED, type Texts } from "./lesson.ts";
import { compareReaders, convertedBytes, probe, progressOf } from "./probe.ts";

const read = async (text: string) => (await readAttempt({ text })).stream;
const stepOf = (id: string, step = 0) => LESSONS.find((lesson) => lesson.id === id)!.steps[step];
const textOf = (id: string, step = 0) => stepOf(id, step).text;
const stores = async (text: string, key: string) =>
  Object.fromEntries(compareReaders(await read(text), ["data", key]));
const progress = async (texts: Texts, step: FixStep) => progressOf(await readAttempt(texts), step);

/** What a learner does: takes each fix on offer, and in the Helm lesson follows the hint. */
function solved({ text, values, goals }: FixStep): Texts {
  if (values === undefined) return { text: withFirstFixes(text) };
  if (goals[0].inValues) return { text, values: withFirstFixes(values) };
  return { text: text.replace(" }}", " | quote }}"), values };
}

/** The answers that each lesson's explanations take for granted, guess by guess. */
const EXPLAINED: Record<string, string[]> = {
  norway: ['"false"', REFUSED],
  numbers: ['"1.1"', '"8"'],
  "vanishing-key": [ABSENT],
  "five-readers": ["1e+06", '"2024-01-15T00:00:00Z"'],
  keys: ["true", '"staging"'],
  helm: ['"false"'],
  invalid: [REFUSED],
  "when-not-to-quote": [REFUSED],
  kyaml: ['"false"'],
};

describe.each(LESSONS)("$title", ({ id, steps }) => {
  test("the engine's answer is among the choices, and is the one explained", async () => {
    const guesses = steps.filter((step) => step.kind === "guess");
    const answers = await Promise.all(
      guesses.map(async (step) =>
        probe((await readAttempt(step)).stream, { ...step, ...step.about }),
      ),
    );
    expect(answers).toEqual(EXPLAINED[id]);
    guesses.forEach(({ choices }, index) => expect(choices).toContain(answers[index]));
  });

  test("each exercise starts unsolved, can be solved, and is not solved by deleting", async () => {
    const exercises = steps.filter((step) => step.kind === "fix");
    expect(exercises).not.toEqual([]);
    for (const step of exercises) {
      const { text, values, line } = step;
      const without = text
        .split("\n")
        .toSpliced(line! - 1, 1)
        .join("\n");
      const attempts = [step, { text: without, values }, { text: "", values }, solved(step)];
      const results = await Promise.all(attempts.map((texts) => progress(texts, step)));
      expect(results.map((result) => result.solved)).toEqual([false, false, false, true]);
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

test("a rule leads to one lesson, unless it is about our own limits or no lesson teaches it", () => {
  const taught = LESSONS.flatMap(({ rules }) => rules);
  expect(new Set(taught).size).toBe(taught.length);
  expect(
    ALL_RULES.map(({ id }) => id)
      .filter((id) => !taught.includes(id))
      .sort(),
  ).toEqual([
    "base64-line-break",
    "differs-on-install",
    "limit",
    "not-rendered",
    "patch-path",
    "placeholder",
    "replacement-character",
  ]);
});

test("KYAML is not single quotes, and not block YAML", async () => {
  const step = stepOf("kyaml", 3) as FixStep;
  for (const text of [step.text.replace("NO", "'NO'"), withFirstFixes(textOf("norway"))])
    expect(await progress({ text }, step)).toMatchObject({
      solved: false,
      almost: expect.stringMatching(/double quotes/),
    });
});

test("a template is not mended by writing the value into it", async () => {
  const step = stepOf("helm", 2) as FixStep;
  const text = step.text.replace(/{{.*}}/, '"NO"');
  expect(await progress({ text, values: step.values }, step)).toMatchObject({
    solved: false,
    almost: expect.stringContaining("from the Values"),
  });
});

describe("what the lessons claim", () => {
  test("the readers disagree on Norway, and quotes make all five agree", async () => {
    for (const word of ["yes", "on", "off", "y", "n"]) {
      expect((await tryValue(word)).bare.outcomes.go.stored).toMatch(/^"(true|false)"$/);
    }
    expect(await stores(textOf("norway"), "norway")).toEqual({
      Go: '"false"',
      kubectl: REFUSED,
      Kustomize: '"NO"',
      Helm: "false",
      "YAML 1.2": '"NO"',
    });
    for (const [id, key, text] of [
      ["norway", "norway", "NO"],
      ["five-readers", "maxRows", "1000000"],
    ]) {
      const answers = Object.values(await stores(withFirstFixes(textOf(id)), key));
      expect(answers.map((answer) => answer.replaceAll('"', ""))).toEqual(Array(5).fill(text));
    }
  });

  test("kubectl's message about Norway has no line number", async () => {
    const { refusal } = (await read(textOf("norway"))).verdict(0, "apply");
    expect(refusal).toMatch(/^(?!.*line \d).*bool/s);
  });

  test("the commit hash is too large for 32 bits", async () => {
    expect((await stores(textOf("numbers", 1), "commit")).Go).toBe('"+Inf"');
  });

  test("apply drops a null, however it is spelled; kubectl's other verbs empty it", async () => {
    for (const value of ["~", "null", ""]) {
      expect(await stores(textOf("vanishing-key").replace("~", value), "home")).toMatchObject({
        Go: '""',
        "kubectl apply": ABSENT,
        "kubectl create": '""',
        "kubectl apply --server-side": '""',
      });
    }
  });

  test("Helm's exponent form starts at a million", async () => {
    expect((await tryValue("999999")).bare.outcomes.helm.stored).toBe("999999");
  });

  test("the last of two colliding keys wins, and other tools let a written key beat a merged one", async () => {
    expect((await stores(textOf("keys"), "true")).kubectl).toBe('"enable"');
    expect(parse(textOf("keys", 2), { merge: true }).data.tier).toBe("production");
  });

  test("quotes in the values alone leave the result refused", async () => {
    const { stream } = await readAttempt(solved(stepOf("helm") as FixStep));
    expect(stream.text).toContain("\n  country: NO\n");
    expect(stream.verdict(0, "apply").state).toBe("refused");
  });

  test("KYAML costs bytes, and cannot see damage already done", async () => {
    const stream = await read(textOf("kyaml"));
    expect(convertedBytes(stream, "kyaml")).toBeGreaterThan(convertedBytes(stream, "yaml"));
    expect((await readAttempt(stepOf("kyaml", 1))).findings).toEqual([]);
    expect((await stores(textOf("kyaml", 1), "norway")).Go).toBe('"false"');
  });
});

test.each([
  [String.raw`"C:\temp"`, "backslash"],
  ["“hello”", "curly-quotes"],
  ["hello\u00a0", "invisible-character"],
  ["!!str NO", undefined],
])("the value table says of %j what the panes say", async (value, rule) => {
  const { outcomes, findings } = (await tryValue(value)).bare;
  expect([outcomes.apply.kind, findings[0]?.rule]).toEqual(["kept", rule]);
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
