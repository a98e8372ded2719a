import type { ReactNode } from "react";
import type { Checked, Loss, Sample } from "../../worker/protocol.ts";
import { LineLink } from "../controls/LineLink.tsx";
import { Status, type Tone } from "../controls/Status.tsx";
import { count, figure } from "../wording.ts";
import "./reports.css";

interface Props {
  readonly heading: string;
  readonly losses: Sample<Loss>;
  readonly tone?: Tone;
  /** Whether each line number leads to the source. */
  readonly linked?: boolean;
}

export function LossList({ heading, losses, linked, tone = "error" }: Props): ReactNode {
  if (losses.count === 0) return null;
  return (
    <div className="losses">
      <Status tone={tone}>{heading}</Status>
      <ul>
        {losses.first.map(({ line, why }, index) => (
          <li key={index}>
            {line !== undefined && (linked ? <LineLink line={line} /> : <b>Line {line + 1}</b>)}{" "}
            {why}
          </li>
        ))}
        {losses.count > losses.first.length && (
          <li>and {figure(losses.count - losses.first.length)} more</li>
        )}
      </ul>
    </div>
  );
}

export const MISMATCHES = "The output does not read back the same:";

/** The findings that an output still has, by severity. */
export const findingsLeft = ({
  errors,
  warnings,
}: Checked): [tone: Tone, words: string, Sample<Loss>][] =>
  (
    [
      ["error", errors],
      ["warning", warnings],
    ] as const
  )
    .filter(([, found]) => found.count > 0)
    .map(([tone, found]) => [tone, `The output still has ${count(found.count, tone)}`, found]);
