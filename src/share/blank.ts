import { applyEdits, type Edit, Lines, type Span } from "../core/index.ts";
import type { Analysed, InputFinding, InputSpan } from "./analyse.ts";
import { type Candidate, keyOf } from "./choose.ts";
import { createOffsetMap } from "./offsets.ts";
import { byInput, type ByInput, INPUTS, type Inputs } from "./snapshot.ts";
import { touching } from "./span-index.ts";
import { Trial } from "./trial.ts";

/** Each round analyses the documents that changed, and moves some blanks to their next stand-in. */
const MOST_ROUNDS = 14;
/** A value and its tag or comment. A finding on more than that is about a map or a list. */
const MOST_BLANKS_IN_A_VALUE = 2;

export interface Blanked {
  readonly inputs: Inputs;
  readonly edits: ByInput<readonly Edit[]>;
  readonly analysed: Analysed;
  /** The sender's findings that the blanked text lacks, and those that only it has. */
  readonly lost: readonly InputFinding[];
  readonly gained: readonly InputFinding[];
}

interface Tried extends Span {
  readonly trial: Trial;
}

/** Blanks the inputs with the least telling stand-ins that keep each finding's rule and line. */
export async function blank(
  inputs: Inputs,
  blanks: ByInput<readonly Candidate[]>,
  before: Analysed,
  analyse: (inputs: Inputs) => Promise<Analysed>,
): Promise<Blanked> {
  const trials = trialsOf(inputs, blanks);
  const lines = byInput((input) => new Lines(inputs[input] ?? ""));
  for (let round = 1; ; round++) {
    const edits = byInput((input) =>
      trials[input]
        .filter(({ trial }) => !trial.isLeftAlone)
        .map(({ from, to, trial }) => ({ from, to, insert: trial.insert })),
    );
    const blanked = byInput((input) => applyEdits(inputs[input] ?? "", edits[input]));
    const analysed = INPUTS.some((input) => edits[input].length > 0)
      ? await analyse(blanked)
      : before;
    const lost = lacking(before.findings, analysed.findings);
    const gained = lacking(analysed.findings, before.findings);
    const maps = byInput((input) => createOffsetMap(edits[input]));
    const inSource = (span: InputSpan): InputSpan => ({ ...span, ...maps[span.input].back(span) });
    const gainedInSource = gained.map((each) => ({
      ...each,
      ...inSource(each),
      cause: each.cause && inSource(each.cause),
      scope: inSource(each.scope),
    }));
    if (round === MOST_ROUNDS || !advanceSuspects(trials, lines, lost, gainedInSource)) {
      return { inputs: blanked, edits, analysed, lost, gained };
    }
  }
}

function trialsOf(inputs: Inputs, blanks: ByInput<readonly Candidate[]>): ByInput<Tried[]> {
  const serials = new Map<string, number>();
  // What is learnt of one `type: object` holds for the thousand others.
  const shared = new Map<string, Trial>();
  return byInput((input) =>
    blanks[input].map((each) => {
      const source = inputs[input]?.slice(each.from, each.to) ?? "";
      if (!serials.has(source)) serials.set(source, serials.size + 1);
      const key = each.isOptional ? `${each.name}:${source}` : each.key;
      const trial = shared.get(key) ?? new Trial(each, source, serials.get(source) ?? 0);
      shared.set(key, trial);
      return { from: each.from, to: each.to, trial };
    }),
  );
}

const identityOf = ({ input, line, rule, severity }: InputFinding): string =>
  `${input} ${line} ${rule} ${severity}`;

/** The findings of which there are fewer among the others. */
function lacking(
  findings: readonly InputFinding[],
  others: readonly InputFinding[],
): InputFinding[] {
  const surplus = new Map<string, number>();
  const count = (finding: InputFinding, by: number): unknown =>
    surplus.set(identityOf(finding), (surplus.get(identityOf(finding)) ?? 0) + by);
  for (const finding of findings) count(finding, 1);
  for (const finding of others) count(finding, -1);
  return findings.filter((finding) => (surplus.get(identityOf(finding)) ?? 0) > 0);
}

/**
 * Suspects the blanks that a finding touches, then those on its line, then all in its scope. A
 * syntax error that is lost or gained changes the rest of its document, which so waits its turn.
 */
function advanceSuspects(
  trials: ByInput<readonly Tried[]>,
  lines: ByInput<Lines>,
  lost: readonly InputFinding[],
  gained: readonly InputFinding[],
): boolean {
  const advanced = new Set<Trial>();
  const busy = new Set<string>();
  const wholeLines = (finding: InputFinding): InputSpan => ({
    input: finding.input,
    from: lines[finding.input].start(finding.line),
    to: Math.max(finding.to, lines[finding.input].span(finding.line).to),
  });
  const itsValue = (finding: InputFinding): InputSpan => finding.cause ?? finding;
  const all = [...lost, ...gained];
  const passes = [
    [lost, itsValue],
    [gained, itsValue],
    [all, wholeLines],
    [all, ({ scope }: InputFinding) => scope],
  ] as const;
  for (const [findings, spanOf] of passes) {
    const waiting = findings.filter(({ scope }) => !busy.has(keyOf(scope)));
    // Many findings may share a line or a scope.
    for (const finding of new Map(waiting.map((each) => [keyOf(spanOf(each)), each])).values()) {
      const span = spanOf(finding);
      const suspects = touching(trials[span.input], span);
      const atFault = spanOf === itsValue && suspects.length <= MOST_BLANKS_IN_A_VALUE;
      for (const { trial } of suspects) {
        if (!advanced.has(trial) && !trial.advance(atFault)) continue;
        advanced.add(trial);
        busy.add(keyOf(finding.scope));
      }
    }
  }
  return advanced.size > 0;
}
