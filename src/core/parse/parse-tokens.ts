import { keepShape } from "../keep-shape.ts";
import type { Span } from "../text/span.ts";
import { problemOf } from "./faults.ts";
import { Parser } from "./parser.ts";
import { ProblemLog } from "./problem-log.ts";
import { readPrologue } from "./prologue.ts";
import type { ScannerInput } from "./scan/input.ts";
import type { TokenStream } from "./scan/token.ts";
import { TokenReader } from "./token-reader.ts";
import { TreeBuilder } from "./tree-builder.ts";
import type { Node, ParsedDocument, Problem } from "./tree.ts";

export interface ParseResult {
  /** Absent when there is no content, or the tokens did not fit the grammar. */
  readonly root?: Node | undefined;
  /** The first is the one that go-yaml reports. */
  readonly problems: readonly Problem[];
  /** Where reading stopped, in the scanner's text. */
  readonly end: number;
  readonly firstAnchor?: Span | undefined;
  readonly expansion: ParsedDocument["expansion"];
}

export const NO_EXPANSION = { values: 0, characters: 0 };

/** Reads one document from its tokens. */
export function parseTokens(input: ScannerInput, tokens: TokenStream): ParseResult {
  const log = new ProblemLog();
  try {
    const { handles, next, isMarked } = readPrologue(input, tokens);
    const tree = new TreeBuilder(input, handles, log);
    const reader = new TokenReader(input, tokens, next);
    const parser = keepShape(new Parser(input, reader, tree), input.text);
    const root = parser.root(isMarked);
    if (root) tree.finish(root);
    const { firstAnchor, aliases } = tree;
    return {
      root,
      problems: log.problems,
      end: reader.current.from,
      firstAnchor,
      expansion: aliases.expansion,
    };
  } catch (thrown) {
    log.inSyntax(problemOf(thrown));
    return { problems: log.problems, end: input.text.length, expansion: NO_EXPANSION };
  }
}
