// Where go-yaml v2 parts from YAML 1.2 and the `yaml` package: the one table of differences.
// Rules for the same token apply in the order written.
import { measureBlockText } from "./block-text.ts";
import {
  badDirective,
  badEscape,
  badTag,
  faultAt,
  isBlank,
  isClosed,
  matchAt,
  skipBlanks,
  skipBlanksBack,
  uriAt,
} from "./spelling.ts";
import type { Fault, Position, Role, Surroundings, Token, TokenKind } from "./token.ts";

export interface Rule<Result> {
  readonly says: string;
  readonly apply: (token: Token, around: Surroundings) => Result;
}

export interface TokenRule<Result> extends Rule<Result> {
  readonly on: readonly TokenKind[];
}

/** Where go-yaml takes a token for something else, or ends it elsewhere. These alter the token. */
export const READS: readonly TokenRule<void>[] = [
  {
    says: "`%` at the start of a line is a directive, even inside a document",
    on: ["plain"],
    apply(token, { text }) {
      if (token.column > 0 || text[token.from] !== "%") return;
      token.kind = "directive";
      token.to = text.indexOf("\n", token.from);
    },
  },
  {
    says: "a comma never starts text, nor do `?` and `:` inside brackets",
    on: ["plain"],
    apply(token, { text, brackets }) {
      const first = text[token.from];
      if (first !== "," && !(brackets > 0 && (first === "?" || first === ":"))) return;
      token.kind = first;
      token.to = token.from + 1;
    },
  },
  {
    says: "a dash that touches a comma or a bracket is text: `[tar, -, b]`",
    on: ["-"],
    apply(token, { text }) {
      if (!isBlank(text[token.to])) token.kind = "plain";
    },
  },
  {
    says: "inside brackets, a colon that touches a comma or a bracket is text: `{b:}`",
    on: ["plain"],
    apply(token, { text, brackets }) {
      if (brackets === 0) return;
      const next = skipBlanks(text, token.to);
      if (text[next] === ":" && !isBlank(text[next + 1])) token.to = next + 1;
    },
  },
  {
    says: "inside brackets, `?` ends text: `[http://x/p?q=1]` is refused",
    on: ["plain"],
    apply(token, { text, brackets }) {
      const mark = brackets > 0 ? text.slice(token.from, token.to).indexOf("?") : -1;
      if (mark > 0) token.to = skipBlanksBack(text, token.from + mark);
    },
  },
  {
    says: "text continues on every line that is deeper than its collection, and on no other",
    on: ["plain"],
    apply(token, around) {
      if (around.brackets > 0 || around.lexerKnowsIndent) return;
      // A key on one line, by far the most common case, ends at its colon at any indent.
      if (around.text[token.to] === ":" && token.to < around.lineEnd) return;
      token.to = around.endOfScalar(token.from, around.indent);
    },
  },
  {
    says: "quoted text continues at any indent",
    on: ["single", "double"],
    apply(token, around) {
      if (!isClosed(around.text, token)) token.to = around.endOfScalar(token.from, -1);
    },
  },
  {
    says: "block text is indented by at least one space, and as deep as its leading empty lines",
    on: ["block"],
    apply(token, { text, indent }) {
      token.block = measureBlockText(text, token.from, indent);
      token.to = token.block.to;
    },
  },
  {
    says: "an anchor's name has only ASCII letters, digits, `_` and `-`",
    on: ["anchor", "alias"],
    apply(token, { text }) {
      token.to = token.from + matchAt(/.[\w-]*/y, text, token.from).length;
    },
  },
  {
    says: "a tag may hold `!`, commas and square brackets, but not `#`",
    on: ["tag"],
    apply(token, { text }) {
      const bracketed = text[token.from + 1] === "<";
      const start = token.from + (bracketed ? 2 : 1);
      const end = start + uriAt(text, start).length;
      token.to = bracketed && text[end] === ">" ? end + 1 : end;
    },
  },
];

const CANNOT_START = "found character that cannot start any token";
const NOT_ALLOWED = "are not allowed in this context";

/** What go-yaml refuses in the space before any token. Only tabs are ever at fault there. */
export const REFUSES_IN_SPACE: readonly Rule<Fault | undefined>[] = [
  {
    says: "no tab stands where a key or item could, even on an empty line or before a comment",
    apply(token, { text, brackets, previous, wasAtEntry }) {
      if (brackets > 0) return undefined;
      const from = previous?.reach ?? 0;
      const tab = (wasAtEntry ? /^ *\t/m : /\n *\t/).exec(text.slice(from, token.from));
      return tab ? faultAt(from + tab.index + tab[0].length - 1, "tab", CANNOT_START) : undefined;
    },
  },
];

/** What go-yaml refuses at the start of a token. */
export const REFUSES_BEFORE: readonly TokenRule<Fault | undefined>[] = [
  {
    says: "text does not start with `@`, a backtick or `%`, nor inside brackets with `|` or `>`",
    on: ["plain"],
    apply({ from }, { text }) {
      const first = text[from];
      const reserved =
        first === "@" || first === "`" || first === "%" || first === "|" || first === ">";
      return reserved ? faultAt(from, "reserved-character", CANNOT_START) : undefined;
    },
  },
  {
    says: "a list item does not start after a key or a value on its line",
    on: ["-"],
    apply: ({ from }, { brackets, atEntry }) =>
      brackets === 0 && !atEntry
        ? faultAt(from, "list-item-not-allowed", `block sequence entries ${NOT_ALLOWED}`)
        : undefined,
  },
  {
    says: "nor does a `?` key",
    on: ["?"],
    apply: ({ from }, { brackets, atEntry }) =>
      brackets === 0 && !atEntry
        ? faultAt(from, "reserved-character", `mapping keys ${NOT_ALLOWED}`)
        : undefined,
  },
];

/** What go-yaml refuses inside a token. */
export const REFUSES_WITHIN: readonly TokenRule<Fault | undefined>[] = [
  {
    says: "a colon follows its key on one line, and a second key does not share that line",
    on: [":"],
    apply: ({ from, endsKey }, { brackets, atEntry }) =>
      brackets === 0 && !atEntry && !endsKey
        ? faultAt(from, "mapping-value-not-allowed", `mapping values ${NOT_ALLOWED}`)
        : undefined,
  },
  {
    says: "after unquoted text, a tab may only stand deeper than the collection",
    on: ["plain"],
    apply({ from, reach }, { text, hasTabs, indent }) {
      if (!hasTabs) return undefined;
      for (const { 0: start, index } of text.slice(from, reach).matchAll(/\n *\t/g)) {
        if (start.length - 2 > indent) continue;
        const words = "found a tab character that violates indentation";
        return faultAt(from + index + start.length - 1, "tab", words);
      }
      return undefined;
    },
  },
  {
    says: "`\\/` and surrogate pairs are not escapes, though `\\'` is",
    on: ["double"],
    apply: (token, { text }) => badEscape(text, token),
  },
  {
    says: "quoted text ends before the document does",
    on: ["single", "double"],
    apply(token, { text }) {
      if (isClosed(text, token)) return undefined;
      const marker = text.slice(token.from).search(/\n(?:---|\.\.\.)[ \t\n]/);
      const found = marker < 0 ? "end of stream" : "document indicator";
      return {
        ...faultAt(token.from, "unclosed-quote", `found unexpected ${found}`),
        noticedAt: marker < 0 ? text.length : token.from + marker + 1,
        openedAt: token.from,
      };
    },
  },
  {
    says: "only a comment follows a block header, though it may touch it",
    on: ["block"],
    apply({ from, block }, { text }) {
      if (!block || text[block.headerEnd] === "\n") return undefined;
      const words = matchAt(/.[+-]?0/y, text, from)
        ? "found an indentation indicator equal to 0"
        : "did not find expected comment or line break";
      return { ...faultAt(block.headerEnd, "bad-block-header", words), openedAt: from };
    },
  },
  {
    says: "block text does not start with a tab, unless its indent is stated",
    on: ["block"],
    apply({ from, block }, { text, hasTabs }) {
      if (!block || !hasTabs) return undefined;
      const first = block.body.from + matchAt(/[ \n]*/y, text, block.body.from).length;
      const stated = matchAt(/.[+-]?\d/y, text, from);
      const at = !stated && text[first] === "\t" ? first : block.reach;
      if (text[at] !== "\t") return undefined;
      const words = "found a tab character where an indentation space is expected";
      return { ...faultAt(at, "tab", words), openedAt: from };
    },
  },
  {
    says: "an anchor has a name, which is followed by space or one of a few marks",
    on: ["anchor", "alias"],
    apply({ from, to }, { text }) {
      if (to > from + 1 && " \t\n?:,]}%@`".includes(text.charAt(to))) return undefined;
      const words = "did not find expected alphabetic or numeric character";
      return { ...faultAt(to > from + 1 ? to : from, "bad-anchor-name", words), openedAt: from };
    },
  },
  {
    says: "a tag is a URI, and is followed by space",
    on: ["tag"],
    apply: (token, { text }) => badTag(text, token),
  },
  {
    says: "the only directives are `%YAML` and `%TAG`",
    on: ["directive"],
    apply: (token, { text }) => badDirective(text, token),
  },
];

const inBrackets = ({ inside }: Position): boolean => inside === "[" || inside === "{";
const valueIsDue = ({ after }: Position): boolean => after !== "value";

/**
 * What may come next in a collection. The `yaml` package reads on past a misplaced token;
 * go-yaml stops there. If the root is complete by then, it drops the rest without an error.
 */
export const FITS: Readonly<Record<Role, (position: Position) => boolean>> = {
  value: valueIsDue,
  anchor: (position) => valueIsDue(position) && !position.hasAnchor,
  tag: (position) => valueIsDue(position) && !position.hasTag,
  alias: ({ after }) => after === "opening" || after === "indicator",
  key: (position) => position.inside === "map" || position.after === "opening",
  // YAML 1.2 allows a colon with no key before it.
  ":": ({ awaitsColon }) => awaitsColon,
  "-": (position) =>
    position.inside === "list" ||
    (position.inside === "map" && (position.inLevelList || valueIsDue(position))),
  ",": (position) => inBrackets(position) && position.after !== "opening",
  "]": ({ inside }) => inside === "[",
  "}": ({ inside }) => inside === "{",
  end: (position) => !inBrackets(position),
};

/** What go-yaml says it expected when a token does not fit. */
export const EXPECTED = {
  value: { code: "expected-value", words: "did not find expected node content" },
  map: { code: "expected-key", words: "did not find expected key" },
  list: { code: "expected-list-item", words: "did not find expected '-' indicator" },
  "[": { code: "expected-comma", words: "did not find expected ',' or ']'" },
  "{": { code: "expected-comma", words: "did not find expected ',' or '}'" },
} as const;
