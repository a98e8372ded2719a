import type { ReactNode } from "react";
import { FORMATS } from "../../core/index.ts";
import { startExport } from "../actions/export.ts";
import { Status } from "../controls/Status.tsx";
import { Switch } from "../controls/Switch.tsx";
import { outputViews } from "../editor/outputs.ts";
import { Region } from "../layout/Region.tsx";
import { store, usePage } from "../state/store.ts";
import { count, FORMAT_NAMES } from "../wording.ts";
import { AnswerAll } from "./AnswerAll.tsx";
import { LossList } from "./LossList.tsx";
import { OutputBody, PANE_NAMES, type PaneProps, useAbsence, useUnparsed } from "./Pane.tsx";

function ReadBackLine({ whole }: { whole: boolean }): ReactNode {
  const readBack = usePage((page) => page.readBack);
  if (!readBack || readBack.stale) return <p className="muted">Reading the output back…</p>;
  const { values, mismatches } = readBack.value;
  if (mismatches.count > 0) {
    return (
      <LossList heading="The output does not read back the same:" losses={mismatches} linked />
    );
  }
  const which = whole && values > 1 ? "all" : "its";
  return (
    <p>
      <Status tone="ok">
        Read back: {which} {count(values, "value is", "values are")} as meant.
      </Status>
    </p>
  );
}

function ConvertedFooter(): ReactNode {
  const result = usePage((page) => page.result);
  if (!result || result.progress < 1) return null;
  const { questions, openQuestions, losses, expandsAliases, droppedComments } = result.summary;
  const { documents, broken } = result.summary;
  const remarks = [
    expandsAliases && "Aliases and merges are expanded.",
    droppedComments > 0 && `JSON has no comments: ${count(droppedComments, "is", "are")} left out.`,
  ].filter(Boolean);
  return (
    <footer className="answer" tabIndex={0} role="group" aria-label="About the output">
      <LossList heading="Missing from the output, or not as written:" losses={losses} linked />
      {documents > broken && <ReadBackLine whole={losses.count === 0} />}
      {questions > 0 && (
        <p className="questions">
          {openQuestions > 0 ? (
            <span className="warning">? {count(openQuestions, "open question")}</span>
          ) : (
            <span className="muted">{count(questions, "question")} answered</span>
          )}
          <AnswerAll />
        </p>
      )}
      {remarks.length > 0 && <p className="small-print">{remarks.join(" ")}</p>}
    </footer>
  );
}

export function ConvertedPane({ hidden }: PaneProps): ReactNode {
  const format = usePage((page) => page.format);
  const absence = useAbsence(
    "The same content as KYAML will show here, with nothing left to guess.",
  );
  const nothing = usePage(({ result }) => result?.summary.documents === result?.summary.broken);
  const unparsed = useUnparsed("Nothing can be converted until the text parses.");
  const disabled = nothing || absence !== undefined;
  return (
    <Region name={PANE_NAMES.converted} className="pane card converted" hidden={hidden}>
      <header>
        <h2 className="visually-hidden" tabIndex={-1}>
          {PANE_NAMES.converted}
        </h2>
        <Switch
          kind="tabs"
          label="Format"
          className="format-tabs"
          values={FORMATS}
          chosen={format}
          onChoose={(chosen) => store.set({ format: chosen })}
        >
          {(each) => FORMAT_NAMES[each]}
        </Switch>
        {(["Copy", "Download"] as const).map((action) => (
          <button
            key={action}
            className="button"
            disabled={disabled}
            onClick={() => startExport({ action, format })}
          >
            {action}
          </button>
        ))}
      </header>
      <OutputBody view={outputViews.converted} absence={absence ?? unparsed} />
      {!absence && <ConvertedFooter />}
    </Region>
  );
}
