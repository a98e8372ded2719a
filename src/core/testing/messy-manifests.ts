import fc from "fast-check";
import { type Dice, rolled } from "./dice.ts";
import { type Mess, MessyWriter, type Shape } from "./messy-writer.ts";

/** Values that every YAML reader and the official KYAML encoder agree on. */
const AGREED_VALUES = [
  ["web", "nginx:1.27", "two words", "--port=80", "100m", "a#b", "é✓😀", "/var/log", "1.2.3"],
  ["3", "-1", "0", "0.5", "1.0", "true", "false", "null", "9223372036854775807"],
  ['""', '"NO"', "'010'", "'it''s'", '"a: b # c"', '" padded "', '"<<"', '"---"', '"<a&b>"'],
  [String.raw`"C:\\new \"q\""`, String.raw`"\t\e\0\a\x7f\N\_\L\P\ufeff\u200b\r"`],
  [String.raw`"a\nb"`, String.raw`"\n"`, String.raw`" a\n\tb \n\n"`, String.raw`"a\r\nb"`],
  ["plain over\ntwo lines", '"quoted\n\nover lines"', "'single\nover lines'"],
  [
    "|\nline\n  indented\n\n# text\n---\nend",
    "|-\nstripped\nend",
    "|+\nkept\n",
    "|2\n  led\nby spaces",
  ],
  [">\nfolded\ntext\n\nmore", ">-\nif x\n\tthen y"],
].flat();

const TRAP_VALUES = [
  ["NO", "yes", "Off", "y", "True", "~", "", "Null", "010", "0644", "089", "1.10", "1234e56"],
  ["0x1F", "0b11", "0o17", "86_400", "1e9", "1e-7", ".5", "5.", "+1", "-0", "-0.0", "1000000"],
  ["123456789012345678901234", "18446744073709551615", "22:22", "2024-01-01", "_42", "e3", "="],
  ['"3"', '"true"', "!!str 7", "!!float 2", String.raw`"\_led\n\_by no-break spaces"`],
].flat();

const AGREED_KEYS = [
  ["name", "a", "b", "c", "app.kubernetes.io/name", "snake_case", "__proto__", "ключ", "t"],
  ["two words", '"NO"', '"80"', '"1_0"', '"1.5"', '"inf"', '"a:b"', '"-x"', '"x."', '""', '"<<"'],
  ['"2024-01-01"', '"0x1p2"', "v1", "1a", String.raw`"a\nb"`],
].flat();

const TRAP_KEYS = ["y", "on", "N", "010", "8", "1.50", "22:22"];

const map = (fields: Record<string, Shape>): Shape => ({ entries: Object.entries(fields) });

class Shapes {
  #dice: Dice;
  #traps: boolean;

  constructor(dice: Dice, traps: boolean) {
    this.#dice = dice;
    this.#traps = traps;
  }

  scalar = () => this.#dice.pick(this.#traps && this.#dice.oneIn(2) ? TRAP_VALUES : AGREED_VALUES);

  mapOf(value: () => Shape): Shape {
    const key = () => this.#dice.pick(this.#traps && this.#dice.oneIn(5) ? TRAP_KEYS : AGREED_KEYS);
    const keys = [key(), ...this.#dice.some(3, key)];
    const mayRepeat = this.#traps && this.#dice.oneIn(4);
    return { entries: (mayRepeat ? keys : [...new Set(keys)]).map((name) => [name, value()]) };
  }

  anything(depth: number): Shape {
    const inner = () => this.anything(depth - 1);
    const kind = depth === 0 ? 0 : this.#dice.below(8);
    if (kind < 3) return this.scalar();
    if (kind < 5) return this.mapOf(inner);
    if (kind === 5) return { items: this.#dice.some(3, () => this.mapOf(inner)) };
    return kind === 6 ? { items: this.#dice.some(3, inner) } : map({});
  }

  values = () => this.mapOf(() => this.anything(3));

  configMap = () =>
    map({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: map({ name: "case", annotations: this.mapOf(this.scalar) }),
      data: this.mapOf(this.scalar),
    });

  pod = () => {
    const dice = this.#dice;
    const container = map({
      name: "main",
      image: "busybox",
      args: { items: dice.some(3, this.scalar) },
      env: { items: dice.some(3, (at) => map({ name: `V${at}`, value: this.scalar() })) },
      ports: { items: [map({ containerPort: dice.pick(["80", '"80"', "0100", "8_080", "1e3"]) })] },
      resources: map({ limits: map({ cpu: dice.pick(["1", "0.5", ".5", "100m"]) }) }),
    });
    const secret = map({
      secretName: "s",
      defaultMode: dice.pick(["420", "0644", "0o400", "440"]),
    });
    return map({
      apiVersion: "v1",
      kind: "Pod",
      metadata: map({ name: "case", labels: this.mapOf(this.scalar) }),
      spec: map({
        hostNetwork: dice.pick(["true", "yes", "Off", '"true"', ""]),
        containers: { items: [container] },
        volumes: { items: [map({ name: "v", secret })] },
      }),
    });
  };
}

function write(dice: Dice, mess: Mess, kinds: (() => Shape)[]) {
  const document = () => dice.pick(kinds)();
  return new MessyWriter(dice, mess).stream([
    document(),
    ...(dice.oneIn(3) ? dice.some(2, document) : []),
  ]);
}

/**
 * Streams that parse, of ConfigMaps, Pods and Helm values, full of traps, aliases, duplicates and
 * comments (`# c1`, `# c2`, …) in every position and style, now and then with CRLF.
 */
export const messyManifests = rolled((dice) => {
  const shapes = new Shapes(dice, true);
  const lineBreak = dice.oneIn(6) ? "\r\n" : "\n";
  const kinds = [shapes.values, shapes.configMap, shapes.pod];
  return write(dice, { aliases: true, comments: "anywhere" }, kinds).replaceAll("\n", lineBreak);
});

/** Streams with no traps and no aliases, which the official KYAML encoder gets right. */
export const soundDocuments = (comments: Mess["comments"]) =>
  rolled((dice) => {
    const shapes = new Shapes(dice, false);
    const list = () => ({ items: [shapes.anything(2), shapes.anything(2)] });
    return write(dice, { aliases: false, comments }, [shapes.values, shapes.values, list]);
  });

const AWKWARD_CHARACTERS = "ae01._-+:#?'\"\\|>[{,&!<=~ \t\n\n\r\0\x7f\x85\xa0\u2028\ufeff😀";
const awkwardText = fc.string({
  unit: fc.constantFrom(...Array.from(AWKWARD_CHARACTERS)),
  maxLength: 6,
});

/** JSON values whose keys and strings are made of the characters that mean something to YAML. */
export const awkwardValues = fc
  .tuple(awkwardText, awkwardText)
  .map(([key, text]) => ({ [key]: [text, { [text]: text }] }));
