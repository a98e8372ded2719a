import type { ReactNode } from "react";
import { SEVERITIES } from "../../worker/protocol.ts";
import { Status } from "../controls/Status.tsx";
import { Region } from "../layout/Region.tsx";
import { useAbsence } from "../panes/Pane.tsx";
import { usePage } from "../state/store.ts";
import { count } from "../wording.ts";
import { FindingsTable } from "./FindingsTable.tsx";

export function Findings(): ReactNode {
  const result = usePage((page) => page.result);
  const absence = useAbsence(
    "Anything that is not read the way it was written will be listed here.",
  );
  const counts = SEVERITIES.map((severity) => ({
    severity,
    number: absence ? 0 : (result?.summary.findings[severity] ?? 0),
  })).filter(({ number }) => number > 0);
  const total = counts.reduce((sum, { number }) => sum + number, 0);
  return (
    <Region name="Findings" className="pane card findings">
      <header>
        <h2 tabIndex={-1}>Findings</h2>
        <p className="subtitle counts answer">
          {counts.map(({ severity, number }) => (
            <Status key={severity} tone={severity}>
              {count(number, severity)}{" "}
            </Status>
          ))}
        </p>
      </header>
      {result && total > 0 ? (
        <FindingsTable result={result} total={total} />
      ) : (
        <p className="absence answer">
          {absence ??
            (result?.progress === 1 ? (
              <Status tone="ok">No findings. Everything is read the way it was written.</Status>
            ) : (
              "Reading…"
            ))}
        </p>
      )}
    </Region>
  );
}
