import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  applyEdits,
  createAnalyser,
  FORMATS,
  LIMITS,
  READERS,
  tryValue,
  wrapInConfigMap,
  type Stream,
} from "../index.ts";
import { configMap, faultsIn, findingsIn, fixed, read } from "../testing/findings.ts";
import { groundTruthPath, readText } from "../testing/fixtures.ts";
import { messyManifests } from "../testing/messy-manifests.ts";
import { damage, fixtureTexts, runs } from "../testing/mutations.ts";

function everything(stream: Stream) {
  return stream.documents.map(({ from, to, line }, index) => ({
    span: [from, to, line],
    analysis: stream.analysis(index),
    stored: READERS.map((reader) => stream.stored(index, reader)),
    decoded: READERS.map((reader) => stream.decoded(index, reader)),
    converted: FORMATS.map((format) =>
      stream.converted(index, { format, reader: "go", answers: {} }),
    ),
    readBack: stream.readBack(index, { format: "kyaml", reader: "go", answers: {} }),
  }));
}

const crd = readText(groundTruthPath("manifests/heater-crd.yaml"));
const heater = readText(groundTruthPath("manifests/custom-resource-off.yaml"));
const streams = fc
  .array(fixtureTexts, { minLength: 1, maxLength: 4 })
  .map((texts) => texts.join("---\n"));

describe("an edit", () => {
  test("redoes only its own document", () => {
    const analyser = createAnalyser();
    const text = ["a: x", "b: x", "c: x"].map(configMap).join("---\n");
    const before = analyser.read(text);
    const analyses = [0, 1, 2].map((index) => before.analysis(index));
    const after = analyser.read(text.replace("b: x", "b: NO"));
    expect(analyses.map((analysis, index) => after.analysis(index) === analysis)).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("of a CRD redoes its resources", () => {
    const analyser = createAnalyser();
    const severity = (text: string) =>
      analyser.read(`${heater}---\n${text}`).analysis(0).findings[0]?.severity;
    expect([severity(crd), severity(crd.replace("Heater", "Other")), severity(crd)]).toEqual([
      "error",
      "warning",
      "error",
    ]);
  });

  test("after any run of others gives what a fresh analysis gives", () => {
    const starts = fc.oneof(streams, fc.constant(`${heater}---\n${crd}`), messyManifests);
    fc.assert(
      fc.property(starts, fc.array(damage, { maxLength: 5 }), (start, edits) => {
        const analyser = createAnalyser();
        let text = start;
        everything(analyser.read(text));
        for (const edit of edits) {
          text = edit(text);
          expect(everything(analyser.read(text))).toEqual(everything(read(text)));
        }
      }),
      runs(100),
    );
  });
});

describe("on damaged fixtures", () => {
  const damaged = fc
    .tuple(
      fc.oneof(streams, fixtureTexts, messyManifests),
      fc.array(damage, { minLength: 1, maxLength: 3 }),
    )
    .map(([text, edits]) => edits.reduce((current, edit) => edit(current), text));

  test("nothing throws, and findings and fixes stay inside the text", () => {
    fc.assert(
      fc.property(damaged, (text) => {
        const stream = read(text);
        everything(stream);
        stream.help();
        for (const { from, to, start, fix } of findingsIn(text)) {
          const offsets = [
            0,
            ...(fix?.edits ?? []).flatMap((edit) => [edit.from, edit.to]),
            text.length - start,
          ];
          expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
          expect(start <= from && from <= to && to <= text.length).toBe(true);
        }
      }),
      runs(600),
    );
  });

  test("Fix all leaves nothing fixable, and breaks nothing that parsed", () => {
    const broken = (text: string) => {
      const stream = read(text);
      return stream.documents.some((_, index) => stream.analysis(index).status === "broken");
    };
    fc.assert(
      fc.property(fc.oneof(damaged, messyManifests), (text) => {
        const after = fixed(text, { all: "text" });
        expect(findingsIn(after).filter(({ fixes }) => fixes[0]?.sure)).toEqual([]);
        // Text that was never read, or was read as one value, may turn out not to parse.
        const hidden = findingsIn(text).some(({ rule }) => /ignored|invisible|missing/.test(rule));
        expect(broken(after) && !broken(text) && !hidden).toBe(false);
      }),
      runs(600),
    );
  });

  test("a refusal always has an error beside it", () => {
    fc.assert(
      fc.property(damaged, (text) => {
        const stream = read(text);
        for (const index of stream.documents.keys()) {
          const { findings } = stream.analysis(index);
          const { refusal, applies } = stream.verdict(index, "apply");
          if (!refusal || !applies) continue;
          expect(
            findings.filter(
              ({ severity, rule }) => severity === "error" || rule === "missing-separator",
            ),
          ).not.toEqual([]);
        }
      }),
      runs(600),
    );
  });
});

test("a fix of a value makes no new finding", () => {
  fc.assert(
    fc.property(messyManifests, (text) => {
      // Validation sees a value only once it decodes.
      const decoding = (text: string) =>
        findingsIn(text).filter(
          ({ rule, severity }) => rule !== "invalid-value" && severity !== "note",
        );
      const before = decoding(text);
      for (const { fixes, start, rule } of before.slice(0, 8)) {
        const [fix] = fixes;
        if (!fix?.sure || /key|merge|field/.test(rule)) continue;
        const mended = text.slice(0, start) + applyEdits(text.slice(start), fix.edits);
        const known = new Set(before.map((finding) => finding.rule));
        expect(decoding(mended).length).toBeLessThan(before.length);
        expect(decoding(mended).filter((finding) => !known.has(finding.rule))).toEqual([]);
      }
    }),
    runs(150),
  );
});

describe("limits", () => {
  test("the size of a text is counted in bytes", () => {
    expect(read(`#${"é".repeat(LIMITS.textBytes / 2)}`)).toMatchObject({
      overLimit: expect.stringContaining("10 MB"),
      documents: [],
    });
    expect(read(`#${"e".repeat(LIMITS.textBytes - 1)}`).overLimit).toBeUndefined();
  });

  test("too many documents are refused before any is read", () => {
    expect(read("---\n".repeat(LIMITS.documents + 1)).overLimit).toContain("100,000 documents");
    expect(read("---\n".repeat(LIMITS.documents)).overLimit).toBeUndefined();
  });

  test("our limits are no tool's refusal, but go-yaml's own is", () => {
    const verdictOn = (text: string) => read(text).verdict(0, "apply");
    expect(verdictOn("[".repeat(201))).toMatchObject({
      refusal: undefined,
      notApplicable: expect.stringContaining("200 levels"),
    });
    const levels = [1, 2, 3, 4].map((n) => `a${n}: &a${n} [${`*a${n - 1}, `.repeat(9)}]`);
    expect(verdictOn(`a0: &a0 x\n${levels.join("\n")}`).refusal).toContain(
      "converting YAML to JSON: yaml: document contains excessive aliasing",
    );
  });

  test("the cap on aliases is for the whole text", () => {
    const document = `a: &a ${"x".repeat(100_000)}\nb: [${"*a, ".repeat(60)}]\n`;
    expect(faultsIn(document)).toEqual([]);
    expect(faultsIn(`${document}---\n${document}`)).toMatchObject([{ rule: "limit", line: 4 }]);
  });
});

test("a CRD from another text types a resource", () => {
  const stream = createAnalyser({ schemas: read(crd).customTypes() }).read(heater);
  expect(stream.analysis(0).typedBy).toMatch(/CRD/);
});

test("a flat map and a lone data: can be wrapped in a ConfigMap", () => {
  const wrapped = configMap("a: NO").replace("case", "example");
  expect([wrapInConfigMap("a: NO\n"), wrapInConfigMap("data:\n  a: NO\n")]).toEqual([
    wrapped,
    wrapped,
  ]);
});

test("one value is tried under every reader and both YAML versions", async () => {
  expect(await tryValue("010")).toMatchObject({
    bare: {
      outcomes: { go: { stored: '"8"' }, apply: { kind: "refused" }, "yaml-1.2": { stored: "10" } },
      yaml11: "8",
    },
    quoted: { outcomes: { apply: { kind: "kept", stored: '"010"' } }, yaml11: '"010"' },
  });
});
