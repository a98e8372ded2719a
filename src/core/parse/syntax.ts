import type { CST } from "yaml";
import { Outline } from "./outline.ts";
import { refuse, Refusal, refuseFault } from "./refusal.ts";
import { EXPECTED, FITS } from "./rules.ts";
import type { Source } from "./source.ts";
import { handleOf, type Handles, STANDARD_HANDLES } from "./tags.ts";
import type { Fault, Position, Role, Token, TokenKind } from "./token.ts";
import type { Tokens } from "./tokens.ts";

export interface Syntax {
  readonly document: CST.Document | undefined;
  /** By the `offset` of the document's nodes. */
  readonly tokens: readonly Token[];
  readonly handles: Handles;
  /** Where go-yaml stops reading. */
  readonly end: number;
}

function roleOf(kind: TokenKind): Role {
  switch (kind) {
    case "plain":
    case "single":
    case "double":
    case "block":
    case "[":
    case "{":
      return "value";
    case "?":
      return "key";
    case "---":
    case "...":
    case "directive":
      return "end";
    default:
      return kind;
  }
}

function startOf(inside: Position["inside"], from: number, after: Position["after"]): Position {
  const flags = { hasAnchor: false, hasTag: false, awaitsColon: false, inLevelList: false };
  return { inside, from, after, ...flags };
}

/** Passes tokens on to the parser until the root ends or one does not fit. */
export class SyntaxReader {
  readonly #source: Source;
  readonly #tokens: Tokens;
  readonly #outline = new Outline();
  readonly #anchors = new Set<string>();
  readonly #outer: Position[] = [];
  #position = startOf("document", 0, "indicator");
  readonly #handles = new Map(STANDARD_HANDLES);

  constructor(source: Source, tokens: Tokens) {
    this.#source = source;
    this.#tokens = tokens;
  }

  read(): Syntax {
    let token = this.#skipHeader();
    while (this.#accept(token)) token = this.#tokens.next();
    const { tokens } = this.#outline;
    return { document: this.#outline.finish(), tokens, handles: this.#handles, end: token.from };
  }

  /** Reads any directives and `---`, and returns the token after them. */
  #skipHeader(): Token {
    const declared = new Map<string, string>();
    const first = this.#tokens.next();
    let token = first;
    for (; token.kind === "directive"; token = this.#tokens.next()) {
      const [name = "", value = "", prefix = ""] = this.#written(token).split(/[ \t#]+/);
      const subject = name === "%TAG" ? value : name;
      if (declared.has(subject)) throw this.#badHeader(token, `found duplicate ${name} directive`);
      if (name === "%YAML" && !/^0?1\.0?1$/.test(value)) {
        throw this.#badHeader(token, "found incompatible YAML document");
      }
      declared.set(subject, prefix);
      if (name === "%TAG") this.#handles.set(value, prefix);
    }
    if (token.kind === "---") return this.#tokens.next();
    if (token !== first)
      throw this.#badHeader(first, "did not find expected <document start>", token);
    if (token.kind === "...") throw this.#misfit(token, "value");
    return token;
  }

  /** Returns false once the root has ended. */
  #accept(token: Token): boolean {
    for (let count = 0; count < token.closes; count++) this.#close();
    if (token.opens) {
      if (!this.#fits("value", token)) return false;
      this.#open(token.opens, token, "value");
    }
    if (token.startsKey) {
      if (!this.#fits("key", token)) return false;
      this.#startEntry("key");
    }
    const role = roleOf(token.kind);
    if (this.#position.inside === "[") this.#checkEmptyKey(token);
    if (!this.#fits(role, token)) return false;
    switch (role) {
      case "end":
        this.#endValue();
        return false;
      case "key":
      case "-":
      case ":":
      case ",":
        this.#startEntry(role, token.endsKey);
        break;
      case "]":
      case "}":
        this.#close();
        break;
      default:
        this.#noteValue(token);
    }
    this.#outline.add(token);
    return true;
  }

  /** Throws if the token is refused, and returns false if go-yaml merely stops before it. */
  #fits(role: Role, token: Token): boolean {
    const position = this.#position;
    if (FITS[role](position)) return true;
    const { inside, after } = position;
    const mayBeEmpty = after === "properties" || (inside === "map" && role === ":");
    if (after !== "value" && !mayBeEmpty) throw this.#misfit(token, "value");
    if (inside !== "document") throw this.#misfit(token, inside);
    this.#endValue();
    return false;
  }

  /** go-yaml's quirk: after the `?` of `[?]` it loses a token, and fails on whatever follows. */
  #checkEmptyKey({ kind }: Token): void {
    const mark = this.#outline.tokens.at(-1);
    if (mark?.kind !== "?" || (kind !== "]" && kind !== "," && kind !== ":")) return;
    const { from, to } = mark;
    const message = "yaml: a ? in brackets has no key";
    throw new Refusal({ code: "reserved-character", from, to, message, paraphrased: true });
  }

  #noteValue(token: Token): void {
    const position = this.#position;
    const { kind } = token;
    position.after = kind === "anchor" || kind === "tag" ? "properties" : "value";
    if (kind === "[" || kind === "{") this.#open(kind, token, "opening");
    if (kind === "anchor") {
      position.hasAnchor = true;
      this.#anchors.add(this.#written(token).slice(1));
    } else if (kind === "tag") {
      position.hasTag = true;
      if (this.#handles.has(handleOf(this.#written(token)))) return;
      // go-yaml first looks past the tag and any anchor, and may meet another fault there.
      if (this.#tokens.next().kind === "anchor" && !position.hasAnchor) this.#tokens.next();
      const { from, to } = token;
      throw this.#refuse({ from, to, code: "bad-tag", words: "found undefined tag handle" });
    } else if (kind === "alias") {
      const name = this.#written(token).slice(1);
      if (this.#anchors.has(name)) return;
      throw refuse("unknown-anchor", token, `yaml: unknown anchor '${name}' referenced`);
    }
  }

  #startEntry(role: "key" | "-" | ":" | ",", onKeyLine = false): void {
    const position = this.#position;
    const { inside } = position;
    const startsLevelList = role === "-" && inside === "map" && !position.inLevelList;
    if (!startsLevelList) this.#endValue();
    if ((inside === "map" || inside === "list") && !onKeyLine) {
      this.#outline.startLine(this.#outer.length - 1);
    }
    position.after = role === "," ? "opening" : "indicator";
    position.hasAnchor = position.hasTag = false;
    position.inLevelList = role === "-";
    if (role !== "-") position.awaitsColon = role === "key";
  }

  #endValue(): void {
    const { after } = this.#position;
    if (after === "indicator" || after === "properties") this.#outline.addMissingValue();
  }

  #open(inside: Position["inside"], token: Token, after: Position["after"]): void {
    this.#position.after = "value";
    this.#outer.push(this.#position);
    this.#position = startOf(inside, token.from, after);
  }

  #close(): void {
    this.#endValue();
    this.#position = this.#outer.pop() ?? this.#position;
  }

  #written({ from, to }: Token): string {
    return this.#source.text.slice(from, to);
  }

  #misfit(token: Token, expected: keyof typeof EXPECTED): Refusal {
    const { inside, from: openedAt } = this.#position;
    // When the text runs out, the fault is the bracket that was never closed.
    const { from, to } = token.kind === "end" ? { from: openedAt, to: openedAt + 1 } : token;
    const opened = inside !== "document" && { openedAt };
    return this.#refuse({ ...EXPECTED[expected], ...opened, from, to, noticedAt: token.from });
  }

  #badHeader({ from, to }: Token, words: string, noticed?: Token): Refusal {
    return this.#refuse({
      code: "bad-directive",
      from,
      to,
      words,
      noticedAt: noticed?.from ?? from,
    });
  }

  #refuse(fault: Fault): Refusal {
    // go-yaml's quirk: for these faults it counts lines from 0, and so names the line above.
    const line = this.#source.lineAt(fault.noticedAt ?? fault.from);
    return refuseFault(fault, line, this.#outline.tokens.at(-1));
  }
}
