import fc from "fast-check";
import {
  FUNCTION_NAMES,
  functionNamed,
  NOT_MODELLED_FUNCTIONS,
} from "../../../src/core/template/functions/index.ts";
import { UNPREDICTABLE_FUNCTIONS } from "../../../src/core/template/functions/unpredictable.ts";
import type { Parameter } from "../../../src/core/template/language/function.ts";
import { spelling } from "../readers/spellings.ts";

export const VALUES = `word: hello
country: "NO"
empty: ""
zero: 0
count: 3
ratio: 1.5
million: 2500000
huge: 1e22
enabled: true
disabled: false
none: []
nothing: {}
names: [b, a, b, ""]
mixed: [1, two, null, [3], {k: v}]
labels: {app: shop, tier: "1"}
nested: {a: {b: {c: deep}, zero: 0, list: [1]}, word: inner}
text: "first line\\n  second <b> & 'more'\\n"
template: "{{ .Values.word }}-{{ .Values.missing }}"
`;

const oneOf = (...choices: string[]): fc.Arbitrary<string> => fc.constantFrom(...choices);
const words = (text: string): fc.Arbitrary<string> => oneOf(...text.split(" "));
export const literal = (text: string): string => JSON.stringify(text);
const literals = (...texts: string[]): fc.Arbitrary<string> => oneOf(...texts.map(literal));
const values = (names: string): fc.Arbitrary<string> =>
  words(names).map((name) => `.Values.${name}`);

const string = fc.oneof(
  literals(
    "",
    "a",
    "b",
    "-",
    " ",
    "word",
    "app",
    "k",
    "ab-cd-",
    "  Hello wide\tworld \n",
    "a.b/c.d",
    "/x/../y//z/",
    "héß😀",
    "HTTPServer",
    "fooBar baz",
    "one_two",
    "ebs_gp2",
    "s3Bucket-v10",
    "a,b,,c",
    "12",
    "-7",
    "0x1f",
    "010",
    "1.0",
    "1.5",
    "1e3",
    "aGk=",
    "NBUQ====",
    "string",
    "map",
    "slice",
    "float64",
    'say "hi"\\',
  ),
  values("word country empty text"),
);
const integer = words("0 1 2 3 -1 -2 5 64 (len .Values.names)".replace("len ", "len\t"));
const map = fc.oneof(
  values("labels nested nested.a nothing"),
  oneOf(".Values", "dict", '(dict "a" 1 "k" nil)'),
);
const list = fc.oneof(
  values("names mixed none"),
  oneOf("list", "(list 1 2 1)", '(splitList "," "b,a")', "(until 3)"),
);
const number = fc.oneof(
  integer,
  values("zero count ratio million huge"),
  oneOf("2.5", "-0.25", "0.1", "(add 1 2)"),
);
const boolean = fc.oneof(words("true false"), values("enabled disabled"));
const nil = oneOf("nil", ".Values.missing", "(.Values.missing)");
export const anyValue = fc.oneof(string, number, boolean, map, list, nil);

const BY_PARAMETER: Record<Parameter, fc.Arbitrary<string>> = {
  any: anyValue,
  string,
  text: string,
  int: integer,
  float: number,
  bool: boolean,
  map,
  bytes: string,
};

/** What a function that takes anything is meant to be given. */
const MEANT: readonly (readonly [RegExp, fc.Arbitrary<string>])[] = [
  [
    /first|last|rest|initial|pend|push|concat|reverse|compact|uniq|without|has$|join|sort|slice|chunk/i,
    list,
  ],
  [/^(?:add|sub|mul|div|mod|max|min|big|floor|ceil|round|[lg][te]$)/, number],
];

function argumentFor(name: string, parameter: Parameter): fc.Arbitrary<string> {
  const meant = parameter === "any" ? MEANT.find(([names]) => names.test(name))?.[1] : undefined;
  return fc.oneof(
    { arbitrary: meant ?? BY_PARAMETER[parameter], weight: meant ? 3 : 12 },
    anyValue,
  );
}

/** Shows a result's type and its JSON too, which tell a nil list from an empty one. */
export const shown = (pipeline: string): string =>
  `{{ $r := ${pipeline} }}{{ $r }}|{{ typeOf $r }}|{{ toJson $r }}`;

export const MODELLED_NAMES = [...FUNCTION_NAMES].filter(
  (name) =>
    !NOT_MODELLED_FUNCTIONS.includes(name) &&
    !/^(?:and|or|mustDateModify)$/.test(name) &&
    !Object.hasOwn(UNPREDICTABLE_FUNCTIONS, name),
);

export function callOf(name: string): fc.Arbitrary<string> {
  const { parameters, rest } = functionNamed(name);
  const given = fc.tuple(...parameters.map((parameter) => argumentFor(name, parameter)));
  const more = rest ? fc.array(argumentFor(name, rest), { maxLength: 3 }) : fc.constant([]);
  const order = /^(?:keys|values)$/.test(name) ? " | sortAlpha" : "";
  return fc.tuple(given, more, fc.boolean()).map(([first, others, isPiped]) => {
    // A map that comes to hold itself ends Helm with a stack overflow.
    const own = (arg: string): string =>
      /set|erge/.test(name)
        ? arg.replace(/^\.Values(?:\.(?:nested|labels|nothing).*)?$/, "(deepCopy $&)")
        : arg;
    const args = [...first, ...others].map(own);
    const piped = isPiped && args.at(-1) !== "nil" ? args.pop() : undefined;
    return shown(`${piped ? `${piped} | ` : ""}${[name, ...args].join(" ")}${order}`);
  });
}

const joined = (
  part: fc.Arbitrary<string>,
  maxLength: number,
  separator = "",
): fc.Arbitrary<string> =>
  fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(separator));

const verb = fc
  .tuple(
    oneOf("", "", "", "-", "0", "+"),
    oneOf("", "", "5"),
    oneOf("", "", "", ".0", ".2"),
    words("s s v v d d q f g e x t T %"),
  )
  .map((parts) => `%${parts.join("")}`);
const printf = fc
  .tuple(
    joined(fc.oneof(verb, verb, oneOf("-", "%[1]v", "%s")), 3),
    fc.array(anyValue, { maxLength: 3 }),
  )
  .map(([format, args]) => `{{ printf ${literal(format)} ${args.join(" ")} }}`);

const prose = joined(
  oneOf(
    " ",
    " ",
    " ",
    "  ",
    "\n",
    "\t",
    "'",
    '"',
    ": ",
    " #",
    "- ",
    "é",
    "😀",
    "\\",
    "word",
    "a".repeat(30),
    "b".repeat(75),
    "<",
    "{",
    "?",
    "*",
    "\r",
    "\u00a0",
    "---",
  ),
  10,
);
const scalarText = fc.oneof(
  prose,
  prose,
  spelling,
  oneOf(
    "2024-01-15",
    "2024-02-30",
    "2024-1-5 1:2:3",
    "2024-01-15T10:00:00Z",
    "1:30",
    "<<",
    "=",
    "",
  ),
);
const key = fc.oneof(
  joined(words("a B 0 1 9 10 _ - . é"), 4),
  spelling,
  oneOf("a b", "a: b", "", "#"),
);
const { tree } = fc.letrec<{ tree: unknown }>((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      scalarText,
      scalarText,
      fc.constantFrom(null, true, 0, -1.5, 1e6, 1e19, 1e21, 1e-7, 123456789.25),
    ),
    fc.array(tie("tree"), { maxLength: 3 }),
    fc.dictionary(key, tie("tree"), { maxKeys: 5 }),
  ),
}));
const fromJson = (value: unknown): string =>
  `(fromJson ${literal(JSON.stringify({ v: value }))}).v`;
const formats = fc
  .tuple(words("toYaml toYaml toYaml toYaml toPrettyJson toString"), tree)
  .map(([name, value]) => `{{ ${name} ${fromJson(value)} }}`);

const { layer } = fc.letrec<{ layer: Record<string, unknown> }>((tie) => ({
  layer: fc.dictionary(
    words("a b c"),
    fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom<unknown>(null, 0, 1, "", "x", false, true, [], [1], {}),
      tie("layer"),
    ),
  ),
}));
const merges = fc
  .tuple(words("merge mergeOverwrite"), fc.array(layer, { minLength: 2, maxLength: 3 }))
  .map(([name, layers]) => `{{ ${name} ${layers.map(fromJson).join(" ")} | toJson }}`);

const version = fc
  .tuple(
    oneOf("", "", "v"),
    joined(words("0 1 1 2"), 3, "."),
    oneOf("", "", "", "-0", "-rc.1", "-rc.10", "-gke.1+b", "+b"),
  )
  .map((parts) => parts.join(""));
const bound = fc
  .tuple(
    oneOf("", "=", "!=", ">", "<", ">=", ">= ", "<=", "~", "^"),
    fc.oneof(version, version, words("* 1.x 0.x 1.1.x 0.0.x 1.x-0 1.1.x-0")),
  )
  .map((parts) => parts.join(""));
const range = fc.oneof(
  bound,
  bound,
  joined(bound, 2, ", "),
  joined(bound, 2, " "),
  joined(bound, 2, " || "),
  joined(version, 2, " - "),
);
const versions = fc
  .tuple(range, fc.array(version, { minLength: 8, maxLength: 8 }))
  .map(
    ([each, all]) =>
      `{{ range splitList " " "${all.join(" ")}" }}{{ semverCompare "${each}" . }} {{ end }}`,
  );

const pattern = literals(
  "a*",
  "(a)(b)?",
  "[^a-z]+",
  "^",
  "$",
  "\\s+",
  "(?P<n>\\w)-",
  "(?i)h.l",
  "[[:alpha:]]",
  "",
  "\\b",
  "(",
  "(?=a)",
  ".",
);
const regexes = fc
  .oneof(
    fc.tuple(words("regexMatch mustRegexMatch regexFind"), pattern, string),
    fc.tuple(words("regexFindAll regexSplit"), pattern, string, words("-1 -1 0 1 2")),
    fc.tuple(
      words("regexReplaceAll regexReplaceAllLiteral"),
      pattern,
      string,
      literals("_", "$1x", "${1}x", "$n$$", "$0$", "$2"),
    ),
  )
  .map((parts) => shown(parts.join(" ")));

const parsing = fc
  .tuple(
    words("fromYaml fromYamlArray fromJson fromJsonArray mustFromJson"),
    literals(
      "",
      "a: NO\nb: 010",
      "- 1\n- x",
      "word",
      "3",
      "null",
      '{"a": [1.0, null]}',
      "[]",
      "a: b: c",
      "{} x",
      '{"a": ',
      "1.",
      '"a\\',
      "a: 1\n---\nb: 2",
      "---\na: 1",
      "# c\n---\na: 1",
      "a: &x {k: 1}\nb: {<<: *x}",
      "a: .inf",
      "a: |\n  x",
    ),
  )
  .map((parts) => shown(parts.join(" ")));

/** Functions whose arguments are a small language of their own. */
export const DEEP_CASES = [printf, formats, merges, versions, regexes, parsing];
