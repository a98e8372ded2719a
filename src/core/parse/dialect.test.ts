// Where go-yaml v2 parts from YAML 1.2. Each answer is that of sigs.k8s.io/yaml.
import { expect, test } from "vitest";
import { parseDocument } from "./index.ts";
import { plainValue } from "./testing/read.ts";

test.each<[string, ...[string, unknown][]]>([
  [
    "`%` at the start of a line is a directive, even inside a document",
    ["a: 1\n%b: 2", "yaml: line 2: found unexpected non-alphabetical character"],
  ],
  [
    "a comma never starts text, nor do `?` and `:` inside brackets",
    ["a: ,b", "yaml: did not find expected node content"],
    ["a: [:8080]", "yaml: did not find expected node content"],
    ["a: [?b]", { a: [{ b: null }] }],
  ],
  [
    "a dash that touches a comma or a bracket is text: `[tar, -, b]`",
    ["[tar, -, b]", ["tar", "-", "b"]],
  ],
  [
    "inside brackets, a colon that touches a comma or a bracket is text: `{b:}`",
    ["a: {b:}", { a: { "b:": null } }],
  ],
  [
    "inside brackets, `?` ends text: `[http://x/p?q=1]` is refused",
    ["[http://x/p?q=1]", "yaml: did not find expected ',' or ']'"],
  ],
  [
    "text continues on every line that is deeper than its collection, and on no other",
    ["a:\n    b\n c", { a: "b c" }],
    ["a: b\nc", "yaml: line 3: could not find expected ':'"],
  ],
  ["quoted text continues at any indent", ['a:\n  b: "c\nd"', { a: { b: "c d" } }]],
  [
    "block text is indented by at least one space, and as deep as its leading empty lines",
    ["|\na", ""],
    ["a: |\n    \n  b", "yaml: line 2: did not find expected key"],
  ],
  [
    "an anchor's name has only ASCII letters, digits, `_` and `-`",
    ["a: &b.c 1", "yaml: did not find expected alphabetic or numeric character"],
    ["a: &b:c 1", { a: ":c 1" }],
  ],
  [
    "a tag may hold `!`, commas and square brackets, but not `#`",
    ["a: !b,[c]!d e", { a: "e" }],
    ["a: !b#c d", "yaml: did not find expected whitespace or line break"],
  ],
  [
    "no tab stands where a key or item could, even on an empty line or before a comment",
    ["-\ta", "yaml: found character that cannot start any token"],
    ["a: []\n\t\nb: 1", "yaml: line 2: found character that cannot start any token"],
    ["a: []\n\t# b", "yaml: line 2: found character that cannot start any token"],
  ],
  [
    "text does not start with `@`, a backtick or `%`, nor inside brackets with `|` or `>`",
    ["a: @b", "yaml: found character that cannot start any token"],
    ["a: `b", "yaml: found character that cannot start any token"],
    ["a: %b", "yaml: found character that cannot start any token"],
    ["[>1]", "yaml: found character that cannot start any token"],
  ],
  [
    "a list item does not start after a key or a value on its line",
    ["a: - b", "yaml: block sequence entries are not allowed in this context"],
  ],
  ["nor does a `?` key", ["a: ? b", "yaml: mapping keys are not allowed in this context"]],
  [
    "a colon follows its key on one line, and a second key does not share that line",
    ["a\nb: 1", "yaml: line 2: mapping values are not allowed in this context"],
    ["a: b: c", "yaml: mapping values are not allowed in this context"],
  ],
  [
    "after unquoted text, a tab may only stand deeper than the collection",
    ["a: b\n \tc", { a: "b c" }],
    ["a: b\n\tc", "yaml: line 2: found a tab character that violates indentation"],
  ],
  [
    "`\\/` and surrogate pairs are not escapes, though `\\'` is",
    ['"\\/"', "yaml: found unknown escape character"],
    ['"\\ud83d\\ude00"', "yaml: found invalid Unicode character escape code"],
    ['"it\\\'s"', "it's"],
  ],
  [
    "quoted text ends before the document does",
    ["a: 'b", "yaml: line 2: found unexpected end of stream"],
    ["a: 'b\n... '", "yaml: line 2: found unexpected document indicator"],
  ],
  [
    "only a comment follows a block header, though it may touch it",
    ["a: |#b\n  c", { a: "c\n" }],
    ["a: | b", "yaml: did not find expected comment or line break"],
  ],
  [
    "block text does not start with a tab, unless its indent is stated",
    ["a: |\n  \tb", "yaml: line 2: found a tab character where an indentation space is expected"],
    ["a: |2\n  \tb", { a: "\tb\n" }],
  ],
  [
    "an anchor has a name, which is followed by space or one of a few marks",
    ["a: & b", "yaml: did not find expected alphabetic or numeric character"],
    ["a: &b@", "yaml: found character that cannot start any token"],
    ["a: [&b, c]", { a: [null, "c"] }],
  ],
  [
    "a tag is a URI, and is followed by space",
    ["a: !%zz b", "yaml: did not find URI escaped octet"],
    ["a: !b{c}", "yaml: did not find expected whitespace or line break"],
  ],
  [
    "the only directives are `%YAML` and `%TAG`",
    ["%FOO\r---\ra", "yaml: found unknown directive name"],
    ["%YAML 1.1\r---\ra", "a"],
    ["%YAML 1.2\r---\ra", "yaml: found incompatible YAML document"],
  ],
  ["a colon has a key before it", ["a: 1\n: 2", "yaml: line 1: did not find expected key"]],
  ["whatever follows the root is dropped, with no error", ["  a: 1\nb: 2", { a: 1 }]],
])("%s", (_, ...cases) => {
  const read = ([text]) => {
    const { root, problem } = parseDocument(`${text}\n`, "yaml");
    return [text, problem?.message ?? plainValue(root!)];
  };
  expect(cases.map(read)).toEqual(cases);
});
