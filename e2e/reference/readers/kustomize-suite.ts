import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { createAnalyser, type FileContext, type Reader } from "../../../src/core/index.ts";
import { groundTruthPath, readRows } from "../../../src/core/testing/fixtures.ts";
import type { Suite } from "../suite.ts";
import { run } from "../tools.ts";
import { spelling } from "./spellings.ts";

type Use = "resource" | "patch" | "json-patch" | "kustomization";

interface Row {
  readonly use: Use;
  readonly yaml: string;
  /** What `kustomize build` prints. Absent where the build fails. */
  readonly built?: string;
}

// A kind with no schema, so that every value comes through, and is not just refused.
const HEAD = "apiVersion: a.example/v1\nkind: Thing\nmetadata:\n  name: a\n";
const BASE = `${HEAD}  annotations:\n    z: z\nspec:\n  z: z\n`;
const CONFIG_MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n";

const FILES: Readonly<Record<Use, (yaml: string) => Record<string, string>>> = {
  resource: (yaml) => ({ "kustomization.yaml": "resources: [a.yaml]", "a.yaml": yaml }),
  patch: (yaml) => ({
    "kustomization.yaml": "resources: [a.yaml]\npatches: [{path: p.yaml}]",
    "a.yaml": BASE,
    "p.yaml": yaml,
  }),
  "json-patch": (yaml) => ({
    "kustomization.yaml": "resources: [a.yaml]\npatches: [{path: p.yaml, target: {kind: Thing}}]",
    "a.yaml": BASE,
    "p.yaml": yaml,
  }),
  kustomization: (yaml) => ({ "kustomization.yaml": yaml, "a.yaml": BASE }),
};

async function build(use: Use, yaml: string): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), "kustomize-"));
  for (const [name, text] of Object.entries(FILES[use](yaml)))
    writeFileSync(join(folder, name), text);
  const { status, stdout } = await run("kustomize", ["build", folder]);
  rmSync(folder, { recursive: true });
  return status === 0 ? { use, yaml, built: stdout } : { use, yaml };
}

const object = (value: string): string =>
  `${HEAD}  annotations:\n    k: ${value}\nspec:\n  k: ${value}\n  l:\n  - ${value}\n`;

const withValue = (value: string): [Use, string][] => [
  ["resource", object(value)],
  ["patch", object(value)],
  [
    "json-patch",
    `- op: add\n  path: /spec/k\n  value: ${value}\n- op: add\n  path: /metadata/annotations/k\n  value: ${value}\n`,
  ],
];

const elsewhere = (value: string): [Use, string][] => [
  ["resource", `${CONFIG_MAP}data:\n  k: ${value}\n`],
  ["resource", `${CONFIG_MAP}immutable: ${value}\n`],
  ["resource", `${HEAD}spec: {k: ${value} , l: [${value || "~"}]}\n`],
  ["resource", `${HEAD}spec:\n  ${value || "k"}: a\n`],
  ["resource", `${HEAD}  annotations:\n    "${value}": a\n`],
  ["patch", `${HEAD}spec:\n  ${value || "k"}: a\n`],
  ["kustomization", `resources: [a.yaml]\nimages:\n- name: a\n  newTag: ${value}\n`],
];

const MAPS = [
  "a: 1\n  a: 2",
  "y: 1\n  on: 2",
  'NO: 1\n  "NO": 2',
  "a: own\n  <<: {a: merged, b: merged}",
  "<<: {a: merged, b: merged}\n  a: own",
  "x: &x {a: 1}\n  w: &w {a: 2, b: 2}\n  m:\n    <<: [*x, *w]",
  "x: &x NO\n  w: *x",
].flatMap((entries): [Use, string][] => [
  ["resource", `${HEAD}spec:\n  ${entries}\n`],
  ["patch", `${HEAD}spec:\n  ${entries}\n`],
]);

const two = (most: number): fc.Arbitrary<string> =>
  fc.tuple(fc.nat(most), fc.nat(3)).map(([n, bare]) => String(n).padStart(bare ? 2 : 1, "0"));

/** Dates and times, and near misses. */
const timestamp = fc
  .tuple(
    fc.constantFrom("2024", "2023", "1900", "0001", "024"),
    two(13),
    two(32),
    fc.constantFrom("", "", "T", "T", "t", " ", "  "),
    fc.tuple(two(24), two(60), two(60)),
    fc.constantFrom("", "", ".5", ".500", ".000", ".1234567891"),
    fc.constantFrom("", "Z", "Z", "+02:00", "-00:00", "-05", " Z", "+0200"),
  )
  .map(
    ([year, month, day, separator, clock, fraction, zone]) =>
      `${year}-${month}-${day}${separator && `${separator}${clock.join(":")}${fraction}${zone}`}`,
  );

/** A `>` or `|` block with empty and indented lines, which may end the text with no line break. */
const block = fc
  .tuple(
    fc.constantFrom(">2", ">-2", ">-2", ">+2", "|2"),
    fc.array(fc.constantFrom("a b", "a b", "c", "  d", "", "e ", "\tf"), {
      minLength: 1,
      maxLength: 5,
    }),
    fc.constantFrom("\n  l: m\n", "\n  l: m\n", ""),
  )
  .map(([header, lines, end]) => `${HEAD}spec:\n  k: ${[header, ...lines].join("\n    ")}${end}`);

function decoded(yaml: string, as: Reader | "json", file?: FileContext): unknown {
  const answer = createAnalyser().read(yaml, file).decoded(0, as);
  if (!answer || "error" in answer) return "refused";
  // JSON.parse would round long integers.
  return JSON.parse(answer.json.replace(/(?<=[:[])-?\d{16,}(?=[,}\]])/g, '"integer $&"'));
}

type Tree = Record<string, unknown>;
const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** RFC 7386, which is what Kustomize does to a kind that it has no schema for. */
function merged(base: unknown, patch: unknown): unknown {
  if (!isTree(patch)) return patch;
  const entries = new Map(Object.entries(isTree(base) ? base : {}));
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) entries.delete(name);
    else entries.set(name, merged(entries.get(name), value));
  }
  return Object.fromEntries(entries);
}

function added(operations: unknown): unknown {
  const base = decoded(BASE, "json") as { spec: Tree; metadata: { annotations: Tree } };
  const [inSpec, annotation] = operations as Tree[];
  base.spec.k = inSpec?.value;
  base.metadata.annotations.k = annotation?.value;
  return base;
}

/** Our answer and the real one. What kubectl makes of the built text is checked by other suites. */
function answers({ use, yaml, built }: Row): [ours: unknown, real: unknown] {
  if (use === "kustomization") {
    const isRefused = decoded(yaml, "kustomize", { name: "kustomization.yaml" }) === "refused";
    return [isRefused, built === undefined];
  }
  const real = built && decoded(built, use === "resource" ? "apply" : "create");
  const ours = decoded(yaml, "kustomize", { listedAs: use === "resource" ? use : "patch" });
  if (ours === "refused" || use === "resource") return [ours, real ?? "refused"];
  return [use === "patch" ? merged(decoded(BASE, "json"), ours) : added(ours), real ?? "refused"];
}

/** How Kustomize reads a resource, a merge patch, a JSON patch and its own file. */
export const kustomizeSuite: Suite<Row> = {
  name: "kustomize",
  async record({ seed, scale }) {
    const recorded = readRows(groundTruthPath("scalars.jsonl")).map(({ text }) => String(text));
    const sample = (numRuns: number): string[] =>
      fc.sample(fc.oneof(spelling, timestamp), { seed: seed + numRuns, numRuns, unbiased: true });
    const cases = [
      ...(seed === 1 ? [...recorded.flatMap(withValue), ...MAPS] : []),
      ...sample(Math.ceil(60 * scale)).flatMap(withValue),
      ...["", "yes", "8080", "2024-01-15", ...sample(Math.ceil(25 * scale))].flatMap(elsewhere),
      ...fc
        .sample(block, { seed, numRuns: Math.ceil(50 * scale), unbiased: true })
        .flatMap((yaml): [Use, string][] => [
          ["resource", yaml],
          ["patch", yaml],
        ]),
    ];
    const rows: Row[] = [];
    for (const [use, yaml] of cases) rows.push(await build(use, yaml));
    return rows;
  },
  compare(row) {
    const [ours, real] = answers(row);
    if (isDeepStrictEqual(ours, real)) return undefined;
    return `${row.use}\n${row.yaml}  real: ${JSON.stringify(real)}\n  ours: ${JSON.stringify(ours)}`;
  },
};
