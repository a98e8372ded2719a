import type { ReactNode } from "react";
import type { Loss, Sample } from "../../worker/protocol.ts";
import { LineLink } from "../controls/LineLink.tsx";
import { Status } from "../controls/Status.tsx";
import { figure } from "../wording.ts";

interface Props {
  readonly heading: string;
  readonly losses: Sample<Loss>;
  /** Whether each line number leads to the source. */
  readonly linked?: boolean;
}

export function LossList({ heading, losses, linked }: Props): ReactNode {
  if (losses.count === 0) return null;
  return (
    <div className="losses">
      <Status tone="error">{heading}</Status>
      <ul>
        {losses.first.map(({ line, why }, index) => (
          <li key={index}>
            {linked ? <LineLink line={line} /> : <b>Line {line + 1}</b>} {why}
          </li>
        ))}
        {losses.count > losses.first.length && (
          <li>and {figure(losses.count - losses.first.length)} more</li>
        )}
      </ul>
    </div>
  );
}
