import { LIMITS } from "../../limits.ts";
import type { Problem, ProblemCode } from "../../parse/tree.ts";
import { applyEdits } from "../../text/span.ts";
import type { Observation, Remedy } from "../observation.ts";
import { spanOf } from "../rewrite.ts";
import type { RuleContext } from "../context.ts";
import { brokenByTemplate } from "../templates.ts";
import { excerpt } from "../wording.ts";
import { leftBlockText } from "./block-text.ts";
import { bracketedText, insideBrackets } from "./brackets.ts";
import {
  badEscape,
  controlCharacter,
  hiddenLineBreak,
  specialFirstCharacter,
  tab,
  textAfterClosing,
  unclosedQuote,
  unknownAnchor,
} from "./characters.ts";
import { colonInValue, misaligned, notAKey, separatorContent } from "./layout.ts";
import {
  lineParts,
  type Context,
  type Diagnosis,
  type Diagnostician,
  type Scene,
} from "./scene.ts";

export type { Context };

const DIAGNOSTICIANS: readonly Diagnostician[] = [
  tab,
  controlCharacter,
  hiddenLineBreak,
  separatorContent,
  unknownAnchor,
  badEscape,
  unclosedQuote,
  bracketedText,
  insideBrackets,
  specialFirstCharacter,
  textAfterClosing,
  colonInValue,
  leftBlockText,
  notAKey,
  misaligned,
];

/** For faults that have no likelier cause than the one the parser names. */
const CAUSES: Readonly<Partial<Record<ProblemCode, string>>> = {
  "reserved-character": "A value cannot start with this character unless it is quoted",
  "bad-anchor-name": "After & or * comes a name of letters, digits, - and _; text needs quotes",
  "anchor-contains-itself": "This alias stands inside the value that it refers to",
  "bad-tag": "A leading ! starts a tag, and this is not one; text needs quotes",
  "value-does-not-fit-tag": "The value is not of the type that its tag names",
  "bad-block-header": "Block text starts on the line below its | or >",
  "bad-directive": "Kubernetes does not accept this % directive; remove the line",
  "collection-as-key": "A list or a map cannot be a key; text in brackets needs quotes",
  "unsupported-key": "This key reads as null or as too large a number; it needs quotes",
  "bad-merge": "A << takes a map, or a list of maps",
  "bad-json": "This text starts as JSON, and stops being JSON here",
  "expected-value": "A value is missing here",
  "list-item-not-allowed": "A list item needs a line of its own",
  "expected-colon": "A key here has no colon after it",
  "too-deep": `This is past the limit of ${LIMITS.nesting} levels of nesting`,
  "too-many-aliases": `Its aliases are past the limit on what they may add: ${LIMITS.aliasValues} values, ${LIMITS.aliasCharacters / 2 ** 20} MB, or 99% of a document`,
};

/** Trying a fix means parsing again, which in a larger document would slow down typing. */
const LARGEST_TRIED = 200_000;

function fallback({ problem, subject }: Scene): Diagnosis {
  const key = subject.source(problem);
  const why =
    CAUSES[problem.code] ??
    (key === ":"
      ? "This colon has no key of its own before it"
      : "This text does not fit the structure before it");
  const quotable = problem.code === "unsupported-key" && /^[\w~]+$/.test(key);
  return {
    rule: problem.code.startsWith("too-") ? "limit" : "syntax",
    why: why.split(";")[0] ?? why,
    cause: `${why}.`,
    remedy: quotable
      ? { label: "Quote", edits: [{ ...spanOf(problem), insert: `"${key}"` }] }
      : undefined,
  };
}

/** The attempt that gets furthest and leaves the fewest refusals, unless another kind does as well. */
function choose(
  attempts: readonly Remedy[],
  { subject, context, line }: Scene,
): Remedy | undefined {
  if (subject.text.length > LARGEST_TRIED) return undefined;
  const scored = attempts.flatMap((remedy) => {
    if (!remedy.edits?.length) return [];
    const mended = applyEdits(subject.text, remedy.edits);
    const { problem, refused } = context.tryOut(mended);
    const remaining = problem ? mended.length - problem.from : 0;
    if (remaining >= subject.text.length - line.to && problem) return [];
    return [{ remedy, remaining, refused }];
  });
  const [best, ...others] = scored.sort(
    (a, b) => a.remaining - b.remaining || a.refused - b.refused,
  );
  const tied = others.some(
    (other) =>
      other.remedy.label !== best?.remedy.label &&
      other.remaining === best?.remaining &&
      other.refused === best.refused,
  );
  return tied ? undefined : best?.remedy;
}

/** Says in plain words why a document does not parse, and finds the fix if there is a clear one. */
export function explainProblem(
  problem: Problem,
  subject: RuleContext,
  context: Context,
): Observation {
  const isLimit = problem.code.startsWith("too-");
  const template = isLimit ? undefined : brokenByTemplate(problem.from, subject);
  if (template) return template;

  const scene = {
    problem,
    subject,
    context,
    line: lineParts(subject.lines.lineAt(problem.from), subject),
  };
  let diagnosis: Diagnosis | undefined;
  for (const diagnose of isLimit ? [] : DIAGNOSTICIANS) diagnosis ??= diagnose(scene);
  const { rule, why, cause, span, remedy, attempts = [] } = diagnosis ?? fallback(scene);
  const verbatim = problem.paraphrased ? "" : ` kubectl says: ${excerpt(problem.message, 160)}`;
  return {
    ...spanOf(span ?? problem),
    rule,
    severity: "error",
    why,
    message: cause + verbatim,
    remedy: remedy ?? choose(attempts, scene),
    loss: true,
  };
}
