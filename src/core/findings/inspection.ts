import type { Format } from "../render/types.ts";
import type { Edit } from "../text/span.ts";
import type { RuleContext } from "./context.ts";
import { diagnose } from "./diagnose.ts";
import { answerTo, severityOf, toFinding } from "./finding.ts";
import type { Diagnostic } from "./rule.ts";
import { silencer } from "./silence.ts";
import type { Answer, Finding, Severity } from "./types.ts";

/** More would help no one, and would take memory out of all proportion to the text. */
export const MOST_FINDINGS = 1000;

const BY_WEIGHT: readonly Severity[] = ["error", "warning", "note"];

export type SeverityCounts = Readonly<Record<Severity, number>>;

/** A value behind an anchor is reported once for each place where it lands. */
const isRepeat = (a: Diagnostic | undefined, b: Diagnostic): boolean =>
  a?.report.from === b.report.from && a.rule === b.rule;

const withoutRepeats = (all: readonly Diagnostic[]): Diagnostic[] =>
  all.filter((diagnostic, index) => !isRepeat(all[index - 1], diagnostic));

/** The gravest, and the first question, so that a conversion never passes as having none. */
function chooseListed(all: readonly Diagnostic[], context: RuleContext): readonly Diagnostic[] {
  if (all.length <= MOST_FINDINGS) return all;
  const question = all.find(({ report }) => report.question?.text.meant);
  const chosen = new Set(question ? [question] : []);
  for (const severity of BY_WEIGHT) {
    for (const diagnostic of all) {
      if (chosen.size === MOST_FINDINGS) break;
      if (severityOf(diagnostic, context) === severity) chosen.add(diagnostic);
    }
  }
  return all.filter((diagnostic) => chosen.has(diagnostic));
}

/** What the rules make of one document. */
export class Inspection {
  readonly context: RuleContext;
  /** Every report in the order of the text, with the silenced ones and those that are only losses. */
  readonly diagnostics: readonly Diagnostic[];
  /** Whether a report stands as a finding, listed or not. */
  readonly stands: (diagnostic: Diagnostic) => boolean;
  readonly #standing: readonly Diagnostic[];
  #listed?: readonly Diagnostic[];
  #findings?: readonly Finding[];

  constructor(context: RuleContext) {
    this.context = context;
    this.diagnostics = diagnose(context);
    const isSilenced = this.diagnostics.length > 0 ? silencer(context) : undefined;
    this.stands = (diagnostic) => !diagnostic.report.lossOnly && !isSilenced?.(diagnostic);
    this.#standing = withoutRepeats(this.diagnostics.filter(this.stands));
  }

  /** The reports behind `findings`, index for index. */
  get listed(): readonly Diagnostic[] {
    return (this.#listed ??= chooseListed(this.#standing, this.context));
  }

  /** In the order of the text; at most `MOST_FINDINGS`. */
  get findings(): readonly Finding[] {
    return (this.#findings ??= this.listed.map((each) => toFinding(each, this.context)));
  }

  /** How many findings there are beyond the listed ones. Absent if there are none. */
  get unlisted(): SeverityCounts | undefined {
    if (this.#standing.length <= MOST_FINDINGS) return undefined;
    const counts = { error: 0, warning: 0, note: 0 };
    for (const diagnostic of this.#standing) counts[severityOf(diagnostic, this.context)]++;
    for (const diagnostic of this.listed) counts[severityOf(diagnostic, this.context)]--;
    return counts;
  }

  /** What a conversion to a format would drop or bury, even where a comment silences it. */
  losses(format: Format): Finding[] {
    const lost = this.diagnostics.filter(
      ({ report: { loss } }) => loss === true || (loss && loss.includes(format)),
    );
    return withoutRepeats(lost)
      .slice(0, MOST_FINDINGS)
      .map((each) => toFinding(each, this.context));
  }

  /** The edits of each sure fix and each answered question, listed or not. */
  *automaticEdits(
    answerAt: (offset: number) => Answer | undefined,
    answerToAll: Answer | undefined,
  ): Generator<readonly Edit[]> {
    for (const diagnostic of this.#standing) {
      const { from, question, fixes } = diagnostic.report;
      const answer =
        question && (answerAt(from) ?? (question.askedAlone ? undefined : answerToAll));
      const correction = answer
        ? answerTo(diagnostic, answer, this.context)
        : fixes?.find(({ sure }) => sure);
      if (correction?.edits?.length) yield correction.edits;
    }
  }
}
