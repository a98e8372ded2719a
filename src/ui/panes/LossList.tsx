import type { ReactNode } from "react";
import type { Checked, Loss, Sample } from "../../worker/protocol.ts";
import { LineLink } from "../controls/LineLink.tsx";
import { Status, type Tone } from "../controls/Status.tsx";
import { count, figure } from "../wording.ts";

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

/** What reading an output back has found. */
export function OutputFaults({
  checked,
  linked,
}: {
  checked: Checked;
  linked?: boolean;
}): ReactNode {
  const { mismatches, errors, warnings } = checked;
  const stillHas = (number: number, what: string): string =>
    `The output still has ${count(number, what)}:`;
  return (
    <>
      <LossList
        heading="The output does not read back the same:"
        losses={mismatches}
        linked={linked}
      />
      <LossList heading={stillHas(errors.count, "error")} losses={errors} linked={linked} />
      <LossList
        heading={stillHas(warnings.count, "warning")}
        losses={warnings}
        linked={linked}
        tone="warning"
      />
    </>
  );
}
