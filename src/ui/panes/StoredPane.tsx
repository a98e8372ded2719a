import { type ReactNode, useState } from "react";
import type { RefusedDocument } from "../../worker/protocol.ts";
import { LineLink } from "../controls/LineLink.tsx";
import { Status } from "../controls/Status.tsx";
import { outputViews } from "../editor/outputs.ts";
import { Region } from "../layout/Region.tsx";
import { READER_NAMES } from "../readerNames.ts";
import { wrapInConfigMap } from "../actions/fixes.ts";
import { type PageState, usePage } from "../state/store.ts";
import { inFull, isKubectl } from "../verdicts.ts";
import { count, figure } from "../wording.ts";
import { OutputBody, PANE_NAMES, type PaneProps, useAbsence, useUnparsed } from "./Pane.tsx";

const LINES_AT_FIRST = 12;
const MORE_LINES = 200;

function RefusalMessage({
  refusal,
  named,
}: {
  refusal: RefusedDocument;
  named: boolean;
}): ReactNode {
  const [shown, setShown] = useState(LINES_AT_FIRST);
  const { title, message, lines } = refusal;
  return (
    <div className="refusal">
      <p>
        {named && title && <b>{title}. </b>}
        {lines.length > 0 && (lines.length === 1 ? "Caused by line" : "Caused by lines")}
        {Array.from(lines.subarray(0, shown), (line, index) => (
          <LineLink key={index} line={line} short />
        ))}
        {lines.length > shown && (
          <button className="link" onClick={() => setShown(shown + MORE_LINES)}>
            and {figure(lines.length - shown)} more
          </button>
        )}
      </p>
      <samp>{message}</samp>
    </div>
  );
}

function StoredFooter(): ReactNode {
  const result = usePage((page) => page.result);
  if (!result || result.progress < 1) return null;
  const { summary, wanted } = result;
  const { refusals, unknownKinds, tallies } = summary;
  const { tone, text } = inFull(summary, wanted.reader);
  const { notApplicable, answeredDocuments } = tallies[wanted.reader];
  if (answeredDocuments === 0) return null;
  return (
    <footer className="answer" tabIndex={0} role="group" aria-label="Verdict">
      <p>
        <Status tone={tone}>{text}</Status>
      </p>
      {notApplicable && (
        <p>
          <Status tone="note">{notApplicable}</Status>
        </p>
      )}
      {wanted.reader === "go" && unknownKinds.length > 0 && (
        <p>
          <Status tone="note">
            With no CRD here for {unknownKinds.join(", ")}, only metadata has known types.
          </Status>
        </p>
      )}
      {refusals.first.map((refusal, index) => (
        <RefusalMessage key={index} refusal={refusal} named={summary.documents > 1} />
      ))}
      {refusals.count > refusals.first.length && (
        <p>And {count(refusals.count - refusals.first.length, "more document")}: see Findings.</p>
      )}
    </footer>
  );
}

/** Why the reader has no answer for any document. */
function whyUnanswered({ result }: PageState): string | undefined {
  const tally = result?.progress === 1 ? result.summary.tallies[result.wanted.reader] : undefined;
  return tally?.answeredDocuments === 0 ? tally.notApplicable : undefined;
}

function isWrappable({ result, reader }: PageState): boolean {
  const takenAs = result?.summary.takenAs;
  return isKubectl(reader) && (takenAs === "flat-map" || takenAs === "lone-data");
}

function Unanswered({ why }: { why: string }): ReactNode {
  return (
    <>
      {why}
      {usePage(isWrappable) && (
        <button className="button primary" onClick={() => void wrapInConfigMap()}>
          Wrap in a ConfigMap
        </button>
      )}
    </>
  );
}

export function StoredPane({ hidden }: PaneProps): ReactNode {
  const { shows } = READER_NAMES[usePage((page) => page.reader)];
  const absence = useAbsence("What the chosen reader stores will show here, line for line.");
  const unparsed = useUnparsed("Nothing is stored: the text does not parse.");
  const unanswered = usePage(whyUnanswered);
  return (
    <Region name={PANE_NAMES.stored} className="pane card stored" hidden={hidden}>
      <header>
        <h2 tabIndex={-1}>{PANE_NAMES.stored}</h2>
        <p className="subtitle" title={shows}>
          {shows}
        </p>
      </header>
      <OutputBody
        view={outputViews.stored}
        absence={absence ?? unparsed ?? (unanswered && <Unanswered why={unanswered} />)}
      />
      {!absence && <StoredFooter />}
    </Region>
  );
}
