import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";

type Text = fc.Arbitrary<string>;

const oneOf = (...texts: string[]): Text => fc.constantFrom(...texts);
const words = (list: string): Text => oneOf(...list.split(" "));
const joined = (...parts: (Text | string)[]): Text =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((texts) => texts.join(""));
const several = (part: Text, most: number, separator = ""): Text =>
  fc.array(part, { minLength: 1, maxLength: most, size: "max" }).map((all) => all.join(separator));
const mostly = (usual: Text, unusual: Text, weight = 5): Text =>
  fc.oneof({ arbitrary: usual, weight }, { arbitrary: unusual, weight: 1 });

const number = fc.oneof(
  several(words("0 0 1 7 8 9 12 _ . . e E - + x o b 0x 0b 0o f F : 00 000000"), 6),
  fc.double({ noNaN: true }).map(String),
  fc.float({ noNaN: true }).map(String),
  // Go 1.26 prints 2^-12 with another last digit than the Go that kubectl 1.34 is built with.
  fc
    .integer({ min: -149, max: 127 })
    .filter((power) => power !== -12)
    .map((power) => (2 ** power).toExponential()),
  joined(fc.nat(99_999_999).map(String), words(".5 .25 .125 .75 .0 e3 e-9")),
  joined(
    oneOf("", "-", "+"),
    fc
      .tuple(fc.constantFrom(31n, 53n, 63n, 64n), fc.bigInt(-1n, 1n), fc.constantFrom(2, 8, 10, 16))
      .map(([bits, off, base]) => {
        const prefix = { 2: "0b", 8: "0", 10: "", 16: "0x" }[base];
        return prefix + (2n ** bits + off).toString(base);
      }),
  ),
);
const word = fc.mixedCase(words("y n yes no on off true false null ~ .inf -.inf +.inf .nan <<"));
const date = joined(
  words("2024-01-01 2024-2-29 2023-02-29 0001-1-1 24-01-01 2024-13-01"),
  oneOf("", "T1:2:3Z", "t10:20:30.5+01:00", " 10:20:30", "T24:00:00Z", "T10:20:30", " 1:2:3Z"),
);
const tag = words(
  "!!str !!int !!float !!bool !!null !!binary !!timestamp !!map !!merge ! !x !x!y !! !a,b !a#b " +
    "!<tag:yaml.org,2002:int> !<x !<> !!%69nt !%zz !%c3%a9 !%c3 !%ff",
);

/** Spellings of a single value. */
export const scalars: Text = fc.oneof(
  number,
  number,
  word,
  joined(tag, " ", fc.oneof(number, word, date, words('"1" aGk= aGk /w== 4oI= 8J+YgA== ""'))),
  joined("!!timestamp ", date),
);

const indent = mostly(
  oneOf("", "", " ", "  ", "  ", "   ", "    "),
  oneOf("\t", " \t", "  \t"),
  20,
);
const lineBreak = mostly(oneOf("\n"), oneOf("\r\n", "\r", "\x85", "\u2028", "\u2029"), 25);
const newLine = joined(lineBreak, indent);
const key = mostly(words("a b c d"), words("on 1.0 ~ << \"a\" 'b' *x [a] {} [] é😀 -a ?a :a"));
const value = fc.oneof(
  oneOf("", "", "", "x", "x y", "1", "no", '"q"', "'q'", "[]", "{}", "[a, b]", "{a: 1}", "x # c"),
  oneOf("", "&x", "&x v", "*x", "!t", "!!str &y", "|", ">-", "|2+", "#c", "[", "]", '"', "- x"),
);

const sloppyIndentation = several(
  joined(
    indent,
    oneOf("", "", "", "", "- ", "- ", "- - ", "-   ", "? ", ": ", "-", "&x "),
    mostly(joined(key, mostly(oneOf(": "), oneOf(":", " : ", ":\t")), value), value, 3),
    lineBreak,
  ),
  5,
);

const opening = oneOf("", "a: ", "a: ", "a:\n  b: ", "- ", "a:\n- b: ", "a:\n  ", "--- \n", "? ");
const closing = oneOf("\n", "\n", "\nz: 1\n", "\n  z: 1\n", "\n- z\n", " # c\n", "#c\n", ": z\n");
const placed = (text: Text): Text => joined(opening, text, closing);

const gap = mostly(oneOf("", " ", " "), fc.oneof(newLine, oneOf("\t", " #c\n", "\n\n")), 3);
const { flow } = fc.letrec<{ flow: string; item: string }>((tie) => {
  const pair = joined(tie("item"), mostly(oneOf(": "), oneOf(":", " :", "\n: ")), tie("item"));
  const entries = (entry: Text): Text =>
    joined(several(joined(gap, entry, gap), 3, ","), oneOf("", "", ","));
  return {
    flow: fc.oneof(
      joined("[", entries(mostly(tie("item"), pair)), "]"),
      joined("{", entries(mostly(pair, tie("item"))), "}"),
    ),
    item: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: oneOf("a", "b", "c d", "e\nf", '"q"', "'r'", "1", "u:v", "-", "-x"), weight: 9 },
      { arbitrary: oneOf("", "? k", "?k", "a?", ":", "&x", "&x a", "*x", "!t a", "{}"), weight: 2 },
      { arbitrary: tie("flow"), weight: 2 },
    ),
  };
});

const quotedPiece = fc.oneof(
  oneOf("a", "b c", " ", "  ", "\t", "#", ": ", "é", "😀", "''", "\\\\", '\\"'),
  newLine,
  mostly(
    oneOf("\\n", "\\\n", "\\ ", "\\\t", "\\'", "\\x41", "\\u00e9", "\\L", "\\_", "\\e", "x"),
    oneOf("\\/", "\\d", "\\x4", "\\ud83d", "\\U00110000", "'", '"', "\n... ", "\\"),
  ),
);
const quoted = fc.oneof(
  joined('"', several(quotedPiece, 7), '"'),
  joined("'", several(quotedPiece, 7), "'"),
);

const blockText = joined(
  words("| >"),
  mostly(oneOf("", "", "-", "+", "1", "2", "2-", "+1"), oneOf("0", "+-", "12", " x")),
  oneOf("", "", "", " ", " # c", "#c", "\t"),
  several(
    joined(newLine, oneOf("", "", "  "), oneOf("", "", "x", "y z", "x ", "# c", "k: v", "\tx")),
    6,
  ),
);

const mergeSource = oneOf("*x", "*y", "*y", "{a: 5}", "[*x, *y]", "[*y, {b: 6}, *x]", "*s", "[]");
const mergeEntry = fc.oneof(
  joined(words("a b c on yes 010 8"), ": ", oneOf("3", "4", "*x", "*s", "&s 7", "{~: 1}")),
  joined(mostly(oneOf("<<"), oneOf('"<<"', "!!merge <<", "! <<", "*s ")), ": ", mergeSource),
);
const merges = joined(
  "s: &s k\nx: &x {a: 1, b: 1}\nw: &y\n  ",
  several(
    mergeEntry.filter((entry) => !entry.includes("*y")),
    3,
    "\n  ",
  ),
  mostly(oneOf("\nz:\n  "), oneOf("\nz: &y\n  "), 15),
  several(mergeEntry, 4, "\n  "),
  "\n",
);

const mark = fc.oneof(
  words("a b : : - ? , [ ] { } # & &x *x * ! !t | > ' \" % @ ` \\ ... <<"),
  oneOf(" ", " ", ": ", ": ", "- ", "? ", " #", "\t", "\xa0", "\ufeff", "x"),
  newLine,
);
const soup = joined(several(mark, 12), "\n");

const directives = joined(
  several(
    joined(
      oneOf("%YAML", "%TAG", "%FOO", "%"),
      oneOf(
        " 1.1",
        " 1.2",
        " 1",
        " 1.111",
        "",
        " !e! tag:yaml.org,2002:",
        " ! x",
        " ! %x",
        " !e x",
        " !e!",
      ),
      oneOf("\r", "\r", " # c\r", " x\r"),
    ),
    2,
  ),
  oneOf("---\ra: !e!int '1'\n", "--- a\n", "a: 1\n", "- a\n", "\ta\n", "\n"),
);

/** Limits that go-yaml counts: the length of a key, the bytes it reads at once, and aliases. */
const longTexts = fc.oneof(
  fc
    .tuple(fc.integer({ min: 1020, max: 1028 }), words("k é"), oneOf("", "a: 1\n", "- [ "))
    .map(([length, letter, before]) => `${before}${letter.repeat(length)}: 1 ]\n`),
  fc
    .tuple(oneOf("a: b: c\n", "  a: 1\nb: 2\n", "a: 1\n"), fc.constantFrom(400, 600))
    .map(([start, length]) => `${start}c: d\n# ${"x".repeat(length)}\ne: \x1b\n`),
  fc.integer({ min: 2, max: 12 }).map((count) => {
    const list = (item: string): string => `[${Array(count).fill(item).join(",")}]`;
    return `a: &a ${list("1")}\na: &b ${list("*a")}\na: &c ${list("*b")}\na: ${list("*c")}\na: 1\n`;
  }),
);

const MANIFESTS = join(import.meta.dirname, "../fixtures/ground-truth/manifests");
const manifests = readdirSync(MANIFESTS)
  .sort()
  .map((name) => readFileSync(join(MANIFESTS, name), "utf8"))
  .filter((text) => text.length < 400 && !text.includes("\0"));

/** A few slips of the hand in a text. */
const mutated = (texts: Text, insert: Text): Text =>
  fc
    .tuple(
      texts,
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(2), fc.oneof(insert, oneOf(""))), {
        minLength: 1,
        maxLength: 3,
      }),
    )
    .map(([text, slips]) => {
      const characters = Array.from(text);
      for (const [at, removed, added] of slips) characters.splice(at % text.length, removed, added);
      return characters.join("");
    });

/** Single documents, by what they try out. */
export const DOCUMENTS = {
  indentation: sloppyIndentation,
  flow: placed(flow),
  quoted: placed(quoted),
  blockText: placed(blockText),
  merges,
  marks: fc.oneof(soup, placed(soup)),
  manifests: mutated(oneOf(...manifests), mark),
  rare: mostly(directives, longTexts),
};

const jsonObject = fc
  .tuple(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(0, 2, "\t"))
  .map(([content, space]) => JSON.stringify({ a: content }, null, space));
const streamPiece = fc.oneof(
  oneOf("---\n", "---\n", "--- # c\n", "---#c\n", "---\r\n", "---\xa0\n", "---", "...\n"),
  oneOf("a: 1\n", "b: |+\n  x\n", "c: |\n  x", "d: 1\r\r\n", "\n", "# c\n", " ", "\t", "\ufeff"),
  mostly(oneOf("{e: 1}\n", '{"f": 1}', '{"g": "\\/"}\n', "null\n"), oneOf("--- x\n", "----\n")),
  oneOf("h: 1\ni: j: k\n", "l: [\n", "m: 1\n", "  n: 1\n"),
);

/** Whole streams, for kubectl's separators and its turn from JSON to YAML. */
export const streams: Text = fc.oneof(
  several(streamPiece, 6),
  several(streamPiece, 6),
  joined(several(joined(jsonObject, oneOf("", "\n", " ", "\r\n")), 3), several(streamPiece, 2)),
  mutated(several(jsonObject, 3, "\n"), words('" , : { } [ ] \\ \\u - . e 0 t é \n')),
);
