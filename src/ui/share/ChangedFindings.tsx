import type { ReactNode } from "react";
import type { InputFinding } from "../../share/analyse.ts";
import { Status } from "../controls/Status.tsx";
import { count } from "../wording.ts";

const MOST_LISTED = 20;

/** Names the findings that whoever opens the link will not see, or will see and the sender does not. */
export function ChangedFindings({
  verb,
  findings,
}: {
  verb: "hides" | "adds";
  findings: readonly InputFinding[];
}): ReactNode {
  if (findings.length === 0) return null;
  return (
    <div className="share-findings">
      <Status tone="warning">
        Blanking {verb} {count(findings.length, "finding")}:
      </Status>
      <ul aria-label={`Findings that blanking ${verb}`}>
        {findings.slice(0, MOST_LISTED).map(({ input, line, rule, why }, index) => (
          <li key={index}>
            Line {line + 1}
            {input !== "text" && ` of ${input}`}: {why} <code className="muted">{rule}</code>
          </li>
        ))}
        {findings.length > MOST_LISTED && <li>and {findings.length - MOST_LISTED} more</li>}
      </ul>
    </div>
  );
}
