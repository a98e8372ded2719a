import type { ReactNode } from "react";
import type { Answer, Finding, Fix } from "../../core/index.ts";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { answerOne } from "../state/answers.ts";
import { applyFix } from "../actions/fixes.ts";
import { store, usePage } from "../state/store.ts";

export interface Remedy {
  readonly label: string;
  readonly fix?: Fix;
  readonly answer?: Answer;
}

/** A finding's one fix, or the two answers to its question. */
export function remediesOf({ fix, question }: Finding): Remedy[] {
  if (fix) return [{ label: fix.label, fix }];
  if (!question) return [];
  return (["text", "value"] as const).map((answer) => ({ ...question.choices[answer], answer }));
}

interface Props {
  readonly remedy: Remedy;
  readonly placed: PlacedFinding;
  /** The version of the text that the finding is about. */
  readonly version: number;
  readonly onDone?: () => void;
}

export function FixButton({ remedy, placed, version, onDone }: Props): ReactNode {
  const { label, fix, answer } = remedy;
  const at = placed.offset + placed.finding.from;
  const given = usePage(({ answers }) => answers.at?.get(at) ?? answers.all);
  const onClick = (): void => {
    if (fix) applyFix(fix, placed.offset, version);
    else if (answer && store.get().version === version) answerOne(at, answer);
    onDone?.();
  };
  return (
    <button
      className="button small fix"
      title={fix ? `${label}: ${fix.preview}` : label}
      aria-pressed={fix ? undefined : given === answer}
      onClick={onClick}
    >
      <span>{label}</span>
    </button>
  );
}
