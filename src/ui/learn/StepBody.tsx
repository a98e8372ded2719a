import type { ReactNode } from "react";
import { Status } from "../controls/Status.tsx";
import { Prose } from "./Prose.tsx";

export interface StepProps<Step> {
  readonly step: Step;
  /** The button that leads on, given whether the step is done. */
  readonly next: (done: boolean) => ReactNode;
  /** Opens the step anew, with its own text. */
  readonly restart: () => void;
}

interface Props {
  readonly say: string;
  readonly error: string | undefined;
  readonly next: ReactNode;
  readonly children: ReactNode;
}

export function StepBody({ say, error, next, children }: Props): ReactNode {
  return (
    <div className="lesson-step">
      <div>
        <p>
          <Prose text={say} />
        </p>
        {children}
        {error && (
          <p role="alert">
            <Status tone="error">{error}</Status>
          </p>
        )}
      </div>
      {next}
    </div>
  );
}
