import { repeated } from "./inputs.ts";

const configMap = (data: string): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: odd\ndata:${data}\n`;

const manyFields = (count: number): string => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: wides.example.com }
spec:
  group: example.com
  names: { kind: Wide, plural: wides }
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
${repeated(count, (n) => `              known${n}: { type: string }\n`)}---
apiVersion: example.com/v1
kind: Wide
metadata: { name: wide }
spec:
${repeated(count, (n) => `  other${n}: text\n`)}`;

export interface GrowthCase {
  readonly name: string;
  readonly text: () => string;
  /** The file lies this many folders down, and the top one is named. The page has no such case. */
  readonly depth?: number;
}

/** Texts whose cost could grow faster than their size, and texts past each limit. */
export const GROWTH_CASES: readonly GrowthCase[] = [
  {
    name: "a key's header and 400,000 dashes",
    text: () => configMap(`\n  a: NO\n  b: -----BEGIN PRIVATE KEY${"-".repeat(400_000)}`),
  },
  { name: "a CRD of 20,000 fields, and 20,000 unknown ones", text: () => manyFields(20_000) },
  {
    name: "500,000 findings on one line",
    text: () => configMap(` {${repeated(500_000, (n) => `k${n}: NO, `)}}`),
  },
  {
    name: "a 200 kB key above 20,000 findings",
    text: () => `? ${"k".repeat(200_000)}\n:\n${repeated(20_000, (n) => `  k${n}: 1.10\n`)}`,
  },
  { name: "100,000 one-line documents", text: () => "---\na: NO\n".repeat(100_000) },
  { name: "200,000 one-line documents", text: () => "---\na: NO\n".repeat(200_000) },
  {
    name: "twenty long lists 190 levels down",
    text: () =>
      `---\na: ${"[".repeat(190)}${"a, ".repeat(150_000)}[a]${"]".repeat(190)}\n`.repeat(20),
  },
  { name: "1,500 nested folders", text: () => configMap("\n  a: NO"), depth: 1500 },
  {
    name: "11 MB of text",
    text: () => configMap(repeated(110_000, (n) => `\n  k${n}: ${"word ".repeat(19)}`)),
  },
  { name: "100,000 levels of nesting", text: () => "[".repeat(1e5) + "]".repeat(1e5) },
  {
    name: "aliases that expand to a billion values",
    text: () =>
      `a0: &a0 x\n${repeated(9, (n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(10)}]\n`)}`,
  },
];
