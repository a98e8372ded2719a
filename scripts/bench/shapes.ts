import { repeated } from "./inputs.ts";

const configMap = (data: string): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: odd\ndata:\n${data}`;

/** One finding for each key. */
export const mapOfTraps = (keys: number): string =>
  configMap(repeated(keys, (n) => `  key${n}: NO\n`));

export interface Shape {
  readonly name: string;
  /** The larger of the two sizes; the smaller is a tenth of it. */
  readonly count: number;
  readonly text: (count: number) => string;
}

/** Texts that nothing was tuned to. Each has something for Fix all to do. */
export const SHAPES: readonly Shape[] = [
  {
    name: "documents",
    count: 10_000,
    text: (count) => repeated(count, (n) => `---\n${configMap(`  key${n}: NO\n`)}`),
  },
  { name: "keys in one map", count: 50_000, text: mapOfTraps },
  {
    name: "characters on one line",
    count: 3_000_000,
    text: (count) =>
      configMap(
        `  { ${repeated(count / 100, (n) => `key${n}: ${"word ".repeat(17)}end, `)}last: NO }\n`,
      ),
  },
  {
    name: "under-indented lines in brackets",
    count: 20_000,
    text: (count) => configMap(`  {\n${repeated(count, (n) => `key${n}: word,\n`)}last: NO }\n`),
  },
  {
    name: "aliases",
    count: 10_000,
    text: (count) =>
      configMap(repeated(count, (n) => `  key${n}: &a${n} NO\n  copy${n}: *a${n}\n`)),
  },
  {
    name: "comments",
    count: 20_000,
    text: (count) =>
      configMap(repeated(count / 2, (n) => `  # above ${n}\n  key${n}: NO # beside ${n}\n`)),
  },
];

/** A text past each limit, and words that its refusal has. */
export const PAST_LIMITS = [
  {
    name: "11 MB of text",
    words: "10 MB",
    text: () => configMap(repeated(110_000, (n) => `  key${n}: ${"word ".repeat(18)}\n`)),
  },
  {
    name: "100,000 levels of nesting",
    words: "200",
    text: () => "[".repeat(1e5) + "]".repeat(1e5),
  },
  {
    name: "aliases that expand to a billion values",
    words: "lias",
    text: () =>
      `a0: &a0 x\n${repeated(9, (n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(10)}]\n`)}`,
  },
];
