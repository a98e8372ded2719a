import type { ReactNode } from "react";
import type { Answer, Finding, Fix } from "../../core/index.ts";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { applyFix } from "../actions/fixes.ts";
import { firstClick } from "../controls/firstClick.ts";
import { answerOne } from "../state/answers.ts";
import { store, usePage } from "../state/store.ts";

/** Something that can be done about a finding: a fix, or an answer to its question. */
export interface QuickFix {
  readonly label: string;
  readonly fix?: Fix;
  readonly answer?: Answer;
}

export function quickFixesOf({ fixes, question }: Finding): QuickFix[] {
  if (!question) return fixes.map((fix) => ({ label: fix.label, fix }));
  return (["text", "value"] as const).map((answer) => ({ ...question.choices[answer], answer }));
}

interface Props extends QuickFix {
  readonly placed: PlacedFinding;
  /** The version of the text that the finding is about. */
  readonly version: number;
  readonly onDone?: () => void;
}

export function FixButton({ label, fix, answer, placed, version, onDone }: Props): ReactNode {
  const at = placed.offset + placed.finding.from;
  const given = usePage(({ answers }) => answers.at?.get(at) ?? answers.all);
  const act = (): void => {
    if (fix) applyFix(fix, placed, version);
    else if (answer && store.get().version === version) answerOne(at, answer);
    onDone?.();
  };
  return (
    <button
      className="button small fix"
      title={fix ? `${label}: ${fix.preview}` : label}
      aria-pressed={fix ? undefined : given === answer}
      onClick={firstClick(act)}
    >
      <span>{label}</span>
    </button>
  );
}
