import type { ReactNode } from "react";
import { SEVERITIES } from "../../worker/protocol.ts";
import { Status } from "../controls/Status.tsx";
import { Region } from "../layout/Region.tsx";
import { useAbsence, useNoResult } from "../panes/Pane.tsx";
import { usePage } from "../state/store.ts";
import { findingCount, type Result } from "../state/result.ts";
import { count, figure } from "../wording.ts";
import { FindingsTable } from "./FindingsTable.tsx";

function Counts({ result: { summary, progress } }: { result: Result }): ReactNode {
  if (findingCount(summary) === 0) {
    if (progress < 1) return "Reading…";
    const { notChecked } = summary;
    return <Status tone={notChecked ? "note" : "ok"}>No findings. {notChecked}</Status>;
  }
  return SEVERITIES.filter((severity) => summary.findings[severity] > 0).map((severity) => (
    <Status key={severity} tone={severity}>
      {count(summary.findings[severity], severity)}{" "}
    </Status>
  ));
}

/** While `shrunk`, it is only its header. */
export function Findings({ shrunk }: { shrunk: boolean }): ReactNode {
  const result = usePage((page) => page.result);
  const textId = usePage((page) => page.textId);
  const absence = useAbsence("Anything that is not read as it was written will be listed here.");
  const total =
    useNoResult() || !result ? 0 : findingCount(result.summary) - result.summary.unlisted;
  return (
    <Region name="Findings" className="pane card findings">
      <header>
        <h2 tabIndex={-1}>Findings</h2>
        <p className="subtitle counts answer">
          {(total === 0 && absence) || (result && <Counts result={result} />)}
        </p>
        {result && total > 0 && result.summary.unlisted > 0 && (
          <p className="small-print">
            The gravest {figure(total)} are listed, and {figure(result.summary.unlisted)} more are
            not.
          </p>
        )}
      </header>
      {result && total > 0 && !shrunk && <FindingsTable key={textId} {...{ result, total }} />}
    </Region>
  );
}
