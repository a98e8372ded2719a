import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdits, Lines, parseDocument, splitStream } from "../../core/index.ts";
import { CORPUS_MANIFESTS, hasShared, readText, sharedPath } from "../../core/testing/fixtures.ts";
import { blankingEdits, findSecrets } from "./index.ts";
import { HARMLESS, LEAKS } from "./testing/cases.ts";

const blankSecrets = (text: string) => applyEdits(text, blankingEdits(text, findSecrets(text)));
const parses = (text: string) =>
  splitStream(text)
    .map(({ from, to, mode }) => parseDocument(text.slice(from, to), mode))
    .every(({ problem, ignored }) => !problem && !ignored);
const count = (text: string, word: string) => text.split(word).length - 1;
const prefixed = (text: string, prefix: string) => text.replace(/^(?=.)/gm, prefix);

const SETTINGS: Record<string, (text: string) => string> = {
  "as written": (text) => text,
  "with CRLF and a byte order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "after a syntax error": (text) => `broken: [\n${text}`,
  "commented out": (text) => prefixed(text, "# "),
  "in a block scalar": (text) => `file: |\n${prefixed(text, "    ")}`,
  "in a JSON string": (text) => JSON.stringify({ file: text }),
};

describe.each(Object.entries(SETTINGS))("%s", (_, set) => {
  test.each(Object.entries(LEAKS))("blanks %s", (_, written) => {
    const text = set(written);
    const blanked = blankSecrets(text);
    expect(blanked).not.toContain("hunter");
    expect(count(blanked, "visible"), blanked).toBe(count(text, "visible"));
    expect(new Lines(blanked).count).toBe(new Lines(text).count);
    if (parses(text)) expect(parses(blanked), blanked).toBe(true);
  });

  test.each(Object.entries(HARMLESS))("leaves %s alone", (_, written) => {
    expect(blankSecrets(set(written))).toBe(set(written));
  });
});

test("names each secret and says why", () => {
  const text = "kind: Secret\ndata:\n  a: YQ==\n---\nenv:\n- name: TOKEN\n  value: 'b'\n";
  expect(findSecrets(text).map(({ name, reason }) => [name, reason])).toEqual([
    ["a", "secret-data"],
    ["TOKEN", "secret-name"],
  ]);
  expect(blankSecrets(text)).toBe(
    text.replace("YQ==", btoa("REDACTED")).replace("'b'", "'REDACTED'"),
  );
});

test("blanking keeps any mangled text's lines, and its syntax where it had any", () => {
  const piece = fc.constantFrom(
    ..."\n \n  |#| #|: |- |\"|'|\\|{|}|[|]|,|&a |*a|!|password|token=|\n---\n".split("|"),
  );
  const mangled = fc
    .tuple(
      fc.constantFrom(...Object.values(LEAKS)),
      fc.constantFrom(...Object.values(SETTINGS)),
      fc.array(fc.tuple(fc.nat(), piece), { maxLength: 3 }),
    )
    .map(([text, set, inserts]) =>
      set(
        inserts.reduce(
          (sum, [at, insert]) =>
            sum.slice(0, at % sum.length) + insert + sum.slice(at % sum.length),
          text,
        ),
      ),
    );
  fc.assert(
    fc.property(mangled, (text) => {
      const blanked = blankSecrets(text);
      expect(new Lines(blanked).count).toBe(new Lines(text).count);
      if (parses(text)) expect(parses(blanked), blanked).toBe(true);
    }),
    { seed: 1, numRuns: 3000, endOnFailure: true },
  );
});

test.skipIf(!hasShared).each(CORPUS_MANIFESTS)("finds nothing to blank in %s", (name) => {
  const text = readText(sharedPath(`corpus/${name}`));
  expect(findSecrets(text).map(({ from, to, name }) => `${name}: ${text.slice(from, to)}`)).toEqual(
    [],
  );
});

test("follows a chain of thousands of merges through broken documents", () => {
  const links = Array.from(
    { length: 20_000 },
    (_, n) => `a: &a${n + 1}\n  <<: *a${n}\n---\nb: 1\n---\n`,
  );
  const text = `a: &a0\n  b: hunter\n---\n${links.join("")}stringData: *a20000\n`;
  expect(blankSecrets(text).includes("hunter")).toBe(false);
});
