import type { Span } from "../text/span.ts";
import { ParseError } from "./faults.ts";
import type { ScannerInput } from "./scan/input.ts";
import type { Token, TokenStream } from "./scan/token.ts";
import { type Handles, STANDARD_HANDLES } from "./tags.ts";

export interface Prologue {
  readonly handles: Handles;
  /** The token after it. */
  readonly next: Token;
  /** Whether it ends in `---`. */
  readonly isMarked: boolean;
}

/** Reads any directives and the `---` that a document starts with. */
export function readPrologue(input: ScannerInput, tokens: TokenStream): Prologue {
  const refuse = ({ from, to }: Span, words: string, noticedAt = from): ParseError =>
    new ParseError(
      input.problem({ code: "bad-directive", from, to, words, noticedAt, grammatical: true }),
    );
  const first = tokens.next();
  if (first.kind !== "directive") {
    const isMarked = first.kind === "---";
    return { handles: STANDARD_HANDLES, next: isMarked ? tokens.next() : first, isMarked };
  }
  const handles = new Map(STANDARD_HANDLES);
  const declared = new Set<string>();
  let token = first;
  for (; token.kind === "directive"; token = tokens.next()) {
    const [name = "", value = "", prefix = ""] = token.text.split(/[ \t#]+/);
    const subject = name === "%TAG" ? value : name;
    if (declared.has(subject)) throw refuse(token, `found duplicate ${name} directive`);
    if (name === "%YAML" && !/^0?1\.0?1$/.test(value))
      throw refuse(token, "found incompatible YAML document");
    declared.add(subject);
    if (name === "%TAG") handles.set(value, prefix);
  }
  if (token.kind !== "---")
    throw refuse(first, "did not find expected <document start>", token.from);
  return { handles, next: tokens.next(), isMarked: true };
}
