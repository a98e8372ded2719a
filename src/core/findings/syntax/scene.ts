import { LONGEST_KEY, type Problem } from "../../parse/index.ts";
import type { Span } from "../../text/span.ts";
import type { Remedy } from "../observation.ts";
import { isBlankOrComment } from "../rewrite.ts";
import type { RuleId } from "../rules.ts";
import type { RuleContext } from "../context.ts";

/** What explaining a broken document needs from outside it. */
export interface Context {
  /** Whether any document of the stream defines an anchor of this name. */
  readonly definesAnchor: (name: string) => boolean;
  /** Reads a mended text: its first problem, or how many of its values kubectl refuses. */
  readonly tryOut: (text: string) => { readonly problem?: Problem; readonly refused: number };
}

/** One line, cut into the parts of block style. */
export interface LineParts extends Span {
  readonly number: number;
  readonly text: string;
  /** The column of its key, or of its value if it has none. */
  readonly column: number;
  readonly hasKey: boolean;
  /** What follows its dashes and key, without an ordinary comment. */
  readonly value: Span;
}

export interface Scene {
  readonly problem: Problem;
  readonly subject: RuleContext;
  readonly context: Context;
  /** The line of the fault. */
  readonly line: LineParts;
}

export interface Diagnosis {
  readonly rule: RuleId;
  readonly why: string;
  /** The cause in plain words, as a sentence. */
  readonly cause: string;
  /** Where the cause is, if that is not where the parser stopped. */
  readonly span?: Span;
  /** A fix that is right whenever the diagnosis is. */
  readonly remedy?: Remedy;
  /** Possible fixes, of which one is offered only if it proves better than the others. */
  readonly attempts?: readonly Remedy[];
}

export type Diagnostician = (scene: Scene) => Diagnosis | undefined;

const DASHES = /^\ufeff?[ \t]*(?:- +)*/;
const KEY = /^(?:"[^"]*"|'[^']*'|[^\s"'[{#][^\s]*?) *:(?:[ \t]+|$)/;

export function lineParts(number: number, subject: RuleContext): LineParts {
  const span = subject.lines.span(number);
  const text = subject.source(span);
  const column = DASHES.exec(text.slice(0, LONGEST_KEY))?.[0].length ?? 0;
  const key = KEY.exec(text.slice(column, column + LONGEST_KEY))?.[0] ?? "";
  const rest = text.slice(column + key.length);
  const comment = rest.search(/(^|\s)#(\s|$)/);
  const from = span.from + column + key.length;
  const to = from + (comment < 0 ? rest : rest.slice(0, comment)).trimEnd().length;
  return { ...span, number, text, column, hasKey: key !== "", value: { from, to } };
}

/** The nearest line above that holds more than a comment or a separator. */
export function lineAbove(number: number, subject: RuleContext): LineParts | undefined {
  for (let above = number - 1; above >= 0; above--) {
    const text = subject.lines.text(above);
    if (!isBlankOrComment(text) && !text.startsWith("---")) return lineParts(above, subject);
  }
  return undefined;
}
