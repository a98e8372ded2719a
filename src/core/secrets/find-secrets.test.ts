import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { CORPUS_MANIFESTS, hasShared, readText, sharedPath } from "../testing/fixtures.ts";
import { findSecrets } from "./index.ts";
import { marked, SETTINGS } from "./testing/blanked.ts";
import { HARMLESS, LEAKS } from "./testing/cases.ts";

const count = (text: string, word: string) => text.split(word).length - 1;

describe.each(Object.entries(SETTINGS))("%s", (setting, set) => {
  test.each(Object.entries(LEAKS))("finds %s", (_, written) => {
    const blanked = marked(set(written));
    expect(blanked).not.toContain("hunter");
    // There is no telling where the bracket was meant to end.
    if (setting === "after an open bracket") return;
    expect(count(blanked, "visible"), blanked).toBe(count(written, "visible"));
  });

  test.each(Object.entries(HARMLESS))("leaves %s alone", (_, written) => {
    expect(marked(set(written))).toBe(set(written));
  });
});

test("names each secret and says why", () => {
  const text = "kind: Secret\ndata:\n  a: YQ==\n---\nenv:\n- name: TOKEN\n  value: 'b'\n";
  expect(findSecrets(text).map(({ name, reason }) => [name, reason])).toEqual([
    ["a", "secret-data"],
    ["TOKEN", "secret-name"],
  ]);
});

test("a password that is also the image's name is not pointed out there", () => {
  expect(marked("image: postgres:16\npassword: postgres\n")).toBe(
    "image: postgres:16\npassword: █\n",
  );
});

test("a user's name in a Secret is not looked for elsewhere, and a PIN not in longer numbers", () => {
  const secret = "kind: Secret\nstringData:\n  user: shop\n  pin: '4711'\n---\n";
  expect(marked(`${secret}a: [shop, x4711, 147110]\n`)).toContain("a: [shop, x█, 147110]");
});

test("a templated Secret keeps its comment, its labels and the arguments of its actions", () => {
  const template =
    '{{- /*\nCopyright Acme\nLicence: MIT\n*/}}\nkind: Secret\nmetadata:\n  labels: {{- include "labels" . | nindent 4 }}\n    app.kubernetes.io/part-of: shop\ndata:\n  a: {{ include "manage" (dict "key" "root-password" "length" 10) | trimAll "\\"" }}\n  b: {{ print "{{" }}\n';
  expect(marked(template)).toBe(template);
});

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const [UPPER, DIGITS] = [LOWER.toUpperCase(), "0123456789"];

test.each([
  ["letters and digits", LOWER + UPPER + DIGITS, 16, 0.95],
  ["letters and digits", LOWER + UPPER + DIGITS, 32, 0.995],
  ["base64", `${LOWER + UPPER + DIGITS}+/`, 40, 0.99],
  ["base64url", `${LOWER + UPPER + DIGITS}-_`, 32, 0.99],
  ["hexadecimal", `${DIGITS}abcdef`, 32, 0.999],
  ["small letters and digits", LOWER + DIGITS, 24, 0.97],
  ["capitals and digits", UPPER + DIGITS, 24, 0.97],
  ["letters", LOWER + UPPER, 24, 0.97],
  ["a password manager's signs", `${LOWER + UPPER + DIGITS}!@#$%^&*`, 20, 0.95],
])("random %s (%#) are found under any name", (_, alphabet, length, share) => {
  const tokens = Array.from({ length: 2000 }, (_, seed) =>
    Array.from(
      createHash("sha512").update(`${seed}`).digest().subarray(0, length),
      (byte) => alphabet[byte % alphabet.length],
    ).join(""),
  );
  const left = (token: string) =>
    marked(`a: 'see ${token} here'`).length - "a: 'see █ here'".length;
  expect(
    tokens.filter((token) => left(token) <= length / 5).length / tokens.length,
  ).toBeGreaterThanOrEqual(share);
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
  expect(marked(text).includes("hunter")).toBe(false);
});

test("a Secret past the limit of nesting is hidden whole", () => {
  expect(marked(`kind: Secret\ndata:\n  a: hunter\n  b: ${"[".repeat(500)}\n`)).not.toContain(
    "hunter",
  );
});

test("a key's header before a million dashes is searched", () => {
  expect(marked(`password: hunter\na: -----BEGIN PRIVATE KEY${"-".repeat(1e6)}\n`)).not.toContain(
    "hunter",
  );
});
