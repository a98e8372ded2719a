import type { ParsedDocument, ProblemCode } from "../../parse/tree.ts";
import { isPlaceholder } from "../../role/index.ts";
import { applyEdits, type Edit, type Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { quoted, replace } from "../rewrite.ts";
import type { Correction } from "../rule.ts";
import { placeAt } from "../shared/places.ts";

/** Trying an edit means parsing again, so a document gets only so many characters' worth of trials. */
const MOST_CHARACTERS_TRIED = 5_000_000;
/** With no schema to choose, more trials would only give more suggestions. */
const MOST_CHARACTERS_TRIED_UNTYPED = 700_000;
const LARGEST_TRIED = 250_000;

const spent = new WeakMap<RuleContext, number>();

/** The document as it would parse after an edit; nothing once the trials are used up. */
export function tryOut(edits: readonly Edit[], context: RuleContext): ParsedDocument | undefined {
  const { text } = context;
  const total = (spent.get(context) ?? 0) + text.length + 2000;
  spent.set(context, total);
  const most =
    context.typed.role === "manifest" ? MOST_CHARACTERS_TRIED : MOST_CHARACTERS_TRIED_UNTYPED;
  if (total > most || text.length > LARGEST_TRIED) return undefined;
  return context.environment.parse(applyEdits(text, edits));
}

const problemsIn = ({ problem, laterProblems }: ParsedDocument): number =>
  problem ? 1 + (laterProblems?.length ?? 0) : 0;

/** Whether a mended document has fewer syntax errors, or its first one comes on a later line. */
export function isBetter(mended: ParsedDocument, { typed, lines, text }: RuleContext): boolean {
  if (problemsIn(mended) < problemsIn(typed.parsed)) return true;
  const [before, after] = [typed.parsed.problem, mended.problem];
  if (!before || !after) return false;
  const { to } = lines.span(lines.lineAt(before.from));
  return mended.text.length - after.from < text.length - to;
}

/** Those of some possible fixes that do mend a syntax error. */
export function thatHelp(attempts: readonly Correction[], context: RuleContext): Correction[] {
  return attempts.filter(({ edits }) => {
    const mended = edits?.length ? tryOut(edits, context) : undefined;
    return mended !== undefined && isBetter(mended, context);
  });
}

/** An alias's or anchor's name, a bracket, a quote or a block's header may well be meant as syntax. */
const MAY_BE_SYNTAX = /^(?:[*&][\w-]|[[{"']|[|>][-+\d]{0,2}\s)|:( |$)| #/;

const OF_A_FIRST_CHARACTER: readonly ProblemCode[] = [
  "reserved-character",
  "bad-anchor-name",
  "bad-block-header",
  "bad-tag",
];

/** Quotes a value that does not parse. That is sure only where a schema asks for a string. */
export function quoting(span: Span, context: RuleContext): Correction[] {
  const text = context.source(span);
  const edits = replace(span, quoted(text, context));
  const mended = tryOut(edits, context);
  if (!mended || !isBetter(mended, context)) return [];
  const root = mended.root ?? mended.recovered;
  const typed = context.environment.type({ ...mended, root, problem: undefined });
  const place = typed.root && placeAt(typed.root, span.from);
  const isString = place?.node.from === span.from && place.type.kind === "string";
  // Beside a slip of the structure, the value may be no value at all but a line of some text.
  const others = mended.problem ? [mended.problem, ...(mended.laterProblems ?? [])] : [];
  const isAlone =
    !mended.ignored && others.every(({ code }) => OF_A_FIRST_CHARACTER.includes(code));
  const sure =
    isString && !place.type.guessed && isAlone && !MAY_BE_SYNTAX.test(text) && !isPlaceholder(text);
  return [{ label: "Quote", edits, sure }];
}
