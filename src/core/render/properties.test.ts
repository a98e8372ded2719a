import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { createAnalyser, FORMATS, Lines, READERS, type Answer, type Place } from "../index.ts";
import { awkwardValues, messyManifests } from "../testing/messy-manifests.ts";
import { runs } from "../testing/mutations.ts";
import { convert, layOut, typedDocuments } from "./testing/convert.ts";

const RUNS = runs(100);
const answers = fc.constantFrom<Answer>("text", "value");

function readByKubectl(text: string) {
  const stream = createAnalyser().read(text);
  const decoded = stream.documents.flatMap((_, at) => stream.decoded(at, "json") ?? []);
  return decoded.map((document) => ("json" in document ? JSON.parse(document.json) : document));
}

function readUnder(version: "1.1" | "1.2", text: string) {
  const values = parseAllDocuments(text, { version }).map((document) => {
    expect(document.errors).toEqual([]);
    return document.toJS();
  });
  return values.filter((value) => value !== null);
}

/** Compared as JSON, in which -0 is 0, with keys sorted. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, inner) =>
    inner?.constructor === Object
      ? Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))
      : inner,
  );

/** Refused before and after. Written out by an alias, it may next be taken for unquoted text. */
const hasCollectionForText = ({ node, type, children }: Place): boolean =>
  (type.kind === "string" && node.kind !== "scalar") || children.some(hasCollectionForText);

const commentsOf = (text: string) => (text.match(/# c\d+/g) ?? []).sort();

describe.each(FORMATS)("%s", (format) => {
  const holds = (check: (text: string, answer: Answer) => void) =>
    fc.assert(fc.property(messyManifests, answers, check), RUNS);

  test("reads back as what was meant", () => {
    holds((text, answer) => {
      expect(convert(text, format, answer).mismatches()).toEqual([]);
    });
  });

  test("converting twice changes nothing", () => {
    holds((text, answer) => {
      const { output } = convert(text, format, answer);
      fc.pre(!typedDocuments(output).some(({ root }) => root && hasCollectionForText(root)));
      expect(convert(output, format, answer).output).toBe(output);
    });
  });

  if (format === "json") return;

  test("kubectl, YAML 1.1 and YAML 1.2 read the same as the JSON says", () => {
    holds((text, answer) => {
      const { output } = convert(text, format, answer);
      const meant = canonical(readByKubectl(convert(text, "json", answer).output));
      expect(canonical(readByKubectl(output))).toBe(meant);
      expect(canonical(readUnder("1.1", output))).toBe(meant);
      expect(canonical(readUnder("1.2", output))).toBe(meant);
    });
  });

  test("every comment is printed once, also on the way back", () => {
    holds((text, answer) => {
      const { output } = convert(text, format, answer);
      const back = convert(output, format === "yaml" ? "kyaml" : "yaml", answer).output;
      expect(commentsOf(output)).toEqual(commentsOf(text));
      expect(commentsOf(back)).toEqual(commentsOf(text));
    });
  });

  test("any text survives as a key and as a value", () => {
    fc.assert(
      fc.property(awkwardValues, (value) => {
        const output = layOut(JSON.stringify(value), format);
        expect(readByKubectl(output)).toEqual([value]);
        expect(readUnder("1.1", output)).toEqual([value]);
        expect(readUnder("1.2", output)).toEqual([value]);
      }),
      { ...RUNS, numRuns: RUNS.numRuns * 10 },
    );
  });
});

test("the stored view faces the source line for line, with its links and marks in order", () => {
  fc.assert(
    fc.property(messyManifests, fc.constantFrom(...READERS), (text, reader) => {
      const stream = createAnalyser().read(text);
      stream.documents.forEach(({ from, to }, index) => {
        const { text: shown, links, marks } = stream.stored(index, reader);
        const [source, view] = [new Lines(text.slice(from, to)), new Lines(shown)];
        expect(shown.split("\n")).toHaveLength(source.count);
        expect(view.count).toBe(source.count);
        expect(commentsOf(shown)).toEqual([]);
        for (let at = 0; at < links.length; at += 4) {
          expect(view.lineAt(links[at + 2]!)).toBe(source.lineAt(links[at]!));
        }
        const ends = [...marks].filter((_, at) => at % 5 === 1 || at % 5 === 2);
        expect(ends).toEqual(ends.toSorted((a, b) => a - b));
      });
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 2 },
  );
});
