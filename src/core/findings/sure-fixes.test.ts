import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdits, type Place, type Reader, shift } from "../index.ts";
import { contentOf, parseDocument, splitStream } from "../parse/index.ts";
import { readAll } from "../readers/index.ts";
import { attachTypes } from "../schema/index.ts";
import {
  bare,
  configMap,
  container,
  findingsIn,
  fixed,
  manifest,
  pod,
  read,
  secret,
  values,
} from "../testing/findings.ts";
import { messyManifests } from "../testing/messy-manifests.ts";
import { damage, fixtureTexts, runs } from "../testing/mutations.ts";
import { meaningOf } from "../testing/slips.ts";
import { validate } from "../validation/index.ts";

const texts = fc.oneof(
  messyManifests,
  fc.tuple(fc.oneof(fixtureTexts, messyManifests), damage).map(([text, slip]) => slip(text)),
);

/** Each document's text before and after one of its sure fixes. */
function* sureFixesIn(text: string) {
  const chunks = splitStream(text);
  for (const { fixes, start, rule } of findingsIn(text)) {
    const { to, mode } = chunks.find(({ from }) => from === start)!;
    const before = text.slice(start, to);
    for (const { edits } of fixes.filter(({ sure }) => sure)) {
      const after = applyEdits(before, edits);
      yield { rule, before: parseDocument(before, mode), after: parseDocument(after, mode) };
    }
  }
}

/** What a reader stores for each scalar that it accepts, by the keys as they were written. */
function acceptedValues(parsed: ReturnType<typeof parseDocument>, reader: Reader) {
  const typed = attachTypes(parsed, () => undefined);
  const reading = readAll(typed)[reader];
  const invalid = new Set(validate(typed).faults.map(({ place }) => place));
  const accepted = new Map<string, string | undefined>();
  const visit = (place: Place, path: string) => {
    const outcome = reading.outcomes.get(place);
    if (outcome?.kind === "refused" || (place.node.kind === "scalar" && invalid.has(place))) return;
    if (place.node.kind === "scalar") accepted.set(path, outcome?.stored ?? reading.keptAs(place));
    for (const child of place.children) {
      const key = child.entry && contentOf(child.entry.key);
      visit(child, `${path}/${key?.kind === "scalar" ? key.text : child.index}`);
    }
  };
  if (typed.root && reading.notApplicable === undefined) visit(typed.root, "");
  return { accepted, refusal: reading.refusal, isValues: typed.role === "helm-values" };
}

describe("a sure fix", () => {
  test("never makes a document stop parsing", () => {
    let made = 0;
    fc.assert(
      fc.property(texts, (text) => {
        for (const { before, after } of sureFixesIn(text)) {
          made++;
          if (before.problem) continue;
          expect(after.problem).toBeUndefined();
          if (!before.ignored) expect(after.ignored).toBeUndefined();
        }
      }),
      runs(300),
    );
    expect(made).toBeGreaterThan(300);
  });

  test("never changes a value that kubectl accepts today, or that Helm reads as values", () => {
    let compared = 0;
    fc.assert(
      fc.property(texts, (text) => {
        for (const { before, after } of sureFixesIn(text)) {
          const reader = acceptedValues(before, "helm").isValues ? "helm" : "create";
          const [was, is] = [acceptedValues(before, reader), acceptedValues(after, reader)];
          const isReindented = before.text.replaceAll(" ", "") === after.text.replaceAll(" ", "");
          // A line that moves takes its values along, which only a refused document allows.
          if (isReindented) expect(before.problem ?? before.ignored ?? was.refusal).toBeDefined();
          for (const [path, stored] of isReindented ? [] : was.accepted) {
            compared++;
            expect([path, is.accepted.get(path)]).toEqual([path, stored]);
          }
        }
      }),
      runs(300),
    );
    expect(compared).toBeGreaterThan(1000);
  });

  test("stands alone, and is gone once it is made", () => {
    fc.assert(
      fc.property(messyManifests, (text) => {
        const count = (each: string) =>
          findingsIn(each).filter(({ fixes }) => fixes[0]?.sure).length;
        for (const { fixes, start } of findingsIn(text).slice(0, 8)) {
          if (!fixes.some(({ sure }) => sure)) continue;
          expect(fixes).toHaveLength(1);
          const edits = fixes[0]!.edits.map((edit) => shift(edit, start));
          expect(meaningOf(fixed(applyEdits(text, edits)))).toBe(meaningOf(fixed(text)));
          expect(count(fixed(text))).toBe(0);
        }
      }),
      runs(60),
    );
  });
});

const service = (spec: string) => manifest("Service", `spec:\n  ports:\n  - port: 80\n${spec}`);

test.each([
  [configMap, "a: NO", 'a: "NO"'],
  [configMap, "NO: a", '"NO": a'],
  [configMap, "~: a", '"~": a'],
  [configMap, "a: @x\nb: *.y\nc: >=1", 'a: "@x"\nb: "*.y"\nc: ">=1"'],
  [configMap, "my key: @x", 'my key: "@x"'],
  [configMap, 'a: {"x": 1}', `a: '{"x": 1}'`],
  [pod, "hostNetwork: yes", "hostNetwork: true"],
  [pod, 'priority: "3"', "priority: 3"],
  [pod, "hostnetwork: true", "hostNetwork: true"],
  [container, "args:\n- --listen=::", 'args:\n- "--listen=::"'],
  [service, "type: NodePort", "  type: NodePort"],
  [service, "  selector:\n    a: b\n  x.io/c: d", "  selector:\n    a: b\n    x.io/c: d"],
])("Fix all makes sure fix %#", (wrap, before, after) => {
  expect(fixed(wrap(before))).toBe(wrap(after));
});

test.each([
  ["a padded number in quotes", pod('priority: "0100"')],
  ["a name in another style", pod("host_network: true")],
  ["a near spelling", pod("hostNetwrk: true")],
  ["an alias's name", configMap("a: *secret")],
  ["an open bracket", configMap("a: [x9")],
  ["a colon and a space", configMap("a: note: b")],
  ["an argument with a colon and a space", container("args:\n- --level: debug")],
  ["a special character where no schema asks for a string", values("a: @x")],
  ["brackets around a name", container("image: [web]")],
  ["a tag", configMap("a: !x")],
  ["plain text in a Secret", secret("a: p@ss")],
  ["a unit", container("resources: {limits: {memory: 512MB}}")],
  ["an indent that no schema types", bare("a:\n  b: 1\n   c: 2")],
  ["a line that fits in two places", manifest("Service", "  labels:\n    a: b\n\tnamespace: x")],
  ["a name that a free map would only hide", service("  selector:\n    a: b\n  typ: NodePort")],
  ["a boolean that may be a field", pod("nodeSelector:\n  a: b\n  hostNetwork: true")],
  ["a value that came along with a slipped key", configMap("a: b\nextra:\nsize: 3\nlist:\n  - x")],
  ["an indent of no-break spaces", configMap("a: b").concat("\u00a0\u00a0c: d\n")],
  ["a line after block text", configMap("a: |\n  x\n b: y")],
  ["a block that lost its indent", container("resources:\nlimits:\n  cpu: 1")],
  ["a dash that may be a slip or an item", container("- image: x")],
])("%s has a suggestion, which Fix all leaves", (_, text) => {
  expect(findingsIn(text).flatMap(({ fixes }) => fixes)).not.toEqual([]);
  expect(fixed(text)).toBe(text);
});

test("a conversion keeps each suggestion's value as it is stored today", () => {
  const text = configMap('path: "C:\\temp"\nword: “x”');
  const converted = read(text).converted(0, { format: "kyaml", reader: "go", answers: {} });
  expect(read(converted.text).decoded(0, "json")).toEqual(read(text).decoded(0, "json"));
});
