import { groundTruthPath, readRows } from "../../src/core/testing/fixtures.ts";
import { configMap, expect, NORWAY, test } from "./testing/command.ts";

const secret = (body: string) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: app\n${body}\n`;

/** Each text has a finding whose message, excerpt or fix would show a match of the pattern. */
const CASES: [string, string, RegExp][] = [
  ["a number and what it becomes", secret("stringData:\n  pin: 0771234"), /771234|258716/],
  ["plain text under data", secret("data:\n  password: hunter two"), /hunter|aHVudGVy/],
  ["a value eaten as a tag", secret("stringData:\n  password: !hunter2"), /hunter2/],
  ["a value eaten as an alias", secret("stringData:\n  password: *hunter2"), /hunter2/],
  [
    "a value cut by a comment",
    secret("stringData:\n  password: hunter #2swordfish"),
    /hunter|swordfish/,
  ],
  [
    "a document that does not parse",
    secret('stringData:\n  password: "hunter2\n  a: b'),
    /hunter2/,
  ],
  ["a duplicate key", secret("stringData:\n  a: hunter2\n  a: swordfish"), /hunter2|swordfish/],
  [
    "a secret elsewhere on the line",
    configMap("{ password: hunter2, country: NO, home: ~ }"),
    /hunter2/,
  ],
  ["an alias to a secret", configMap("password: &p 0771\ncopy: *p"), /0771|505/],
  ["an anchor that a secret uses", configMap("first: &p 0771\npassword: *p"), /0771|505/],
  ["a password in a URL", configMap("url: see: postgres://app:hunter2@db/app"), /hunter2/],
  ["a password in a comment", configMap("home: ~ # password: hunter2"), /hunter2/],
];

const CALLS = [
  "check",
  "check --format json",
  "check --format github",
  "check --format sarif",
  "fmt --check --to json",
  "check --fix",
];

test("no report shows a secret", ({ folder }) => {
  test.slow();
  folder.write(Object.fromEntries(CASES.map(([name, text]) => [`${name}.yaml`, text])));
  const reported = new Set(folder.findings(".").map(({ file }) => file));
  expect(reported).toEqual(new Set(CASES.map(([name]) => `${name}.yaml`)));
  for (const call of CALLS) {
    const { all } = folder.run(`${call} .`);
    for (const [name, , pattern] of CASES) expect(all, `${call}: ${name}`).not.toMatch(pattern);
  }
});

test("no report shows an everyday secret, even with a finding on its line", ({ folder }) => {
  test.slow();
  const rows = readRows(groundTruthPath("everyday.jsonl")).filter(
    ({ group }) => group === "secrets",
  );
  for (const { name, files } of rows) {
    const text: string = files["a.yaml"];
    folder.write({
      [`${name}.yaml`]: text,
      [`${name}-tab.yaml`]: text.replace(/^(?=.*HIDE)/gm, "\t"),
      [`${name}-indent.yaml`]: text.replace(/^(?=.*HIDE)/gm, " "),
      [`${name}-control.yaml`]: text.replace(/(?<=HIDE.*)$/gm, " \x01"),
    });
  }
  expect(new Set(folder.findings(".").map(({ file }) => file)).size).toBeGreaterThan(
    rows.length * 2,
  );
  for (const call of CALLS) expect(folder.run(`${call} .`).all, call).not.toContain("HIDE");
});

test("the caret points at the mask, and other findings keep their values", ({ folder }) => {
  const { stdout } = folder.run(
    "check -",
    `${secret("stringData:\n  pin: 0771234")}---\n${NORWAY}`,
  );
  expect(stdout).toContain("  6 |   pin: ********\n    |        ^^^^^^^^\n");
  expect(stdout).toContain('fix: country: "NO"');
});
