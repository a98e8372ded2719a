import type { ReactNode } from "react";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { Status } from "../controls/Status.tsx";
import { FixButton, remediesOf } from "./FixButtons.tsx";

interface Props {
  readonly found: readonly PlacedFinding[];
  readonly version: number;
  readonly onClose: () => void;
}

/** What is wrong at one place of the source, and how to mend it. */
export function FindingCard({ found, version, onClose }: Props): ReactNode {
  return (
    <div
      className="finding-card"
      role="dialog"
      aria-label="Finding"
      aria-describedby="finding-0"
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      {found.map((placed, index) => {
        const { severity, rule, message } = placed.finding;
        return (
          <div key={index}>
            <p className="finding-kind">
              <Status tone={severity}>{severity}</Status> <code>{rule}</code>
            </p>
            <p id={`finding-${index}`}>{message}</p>
            {remediesOf(placed.finding).map((remedy, each) => (
              <p className="remedy" key={each}>
                <FixButton remedy={remedy} placed={placed} version={version} onDone={onClose} />
                {remedy.fix?.preview && <code>{remedy.fix.preview}</code>}
              </p>
            ))}
          </div>
        );
      })}
    </div>
  );
}
