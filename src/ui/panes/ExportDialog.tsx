import type { ReactNode } from "react";
import type { Answer } from "../../core/index.ts";
import { deletionOf } from "../../worker/deletions.ts";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { confirmExport, faultsOf } from "../actions/checkedOutput.ts";
import { templateFaultsOf } from "../actions/export.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Status } from "../controls/Status.tsx";
import { answerOne } from "../state/answers.ts";
import { type PendingExport, usePage } from "../state/store.ts";
import { count, figure } from "../wording.ts";
import { AnswerAll } from "./AnswerAll.tsx";
import { findingsLeft, LossList, MISMATCHES } from "./LossList.tsx";
import "./export.css";

interface QuestionProps extends PlacedFinding {
  readonly preselected: ReadonlyMap<number, Answer>;
}

function Question({ finding, offset, line, preselected }: QuestionProps): ReactNode {
  const at = offset + finding.from;
  const { question } = finding;
  const chosen = usePage(
    ({ answers }) => answers.at?.get(at) ?? answers.all ?? preselected.get(at),
  );
  const deleting = usePage(({ result }) =>
    result?.template ? " (it stays as null until the template drops it)" : ", from your text too",
  );
  return (
    <fieldset className="asked">
      <legend>
        <b>Line {line + finding.line + 1}</b> <code>{finding.field}</code>: {finding.why}
      </legend>
      {(["text", "value"] as const).map((answer) => (
        <label key={answer}>
          <input
            type="radio"
            name={`question-${at}`}
            checked={chosen === answer}
            onChange={() => answerOne(at, answer)}
          />
          {question?.choices[answer].label}
          {deletionOf(finding, answer).length > 0 && deleting}
        </label>
      ))}
    </fieldset>
  );
}

interface Props {
  readonly pending: PendingExport;
  readonly onClose: () => void;
}

/** What someone should know, or must decide, before taking an output. */
export function ExportDialog({ pending, onClose }: Props): ReactNode {
  const { action, output } = pending;
  const { openQuestions, preselected, losses, checked } = output;
  const templateFaults = usePage(templateFaultsOf);
  const lossy = faultsOf(output) > 0 || openQuestions.count === 0;
  const unlisted = openQuestions.count - openQuestions.first.length;
  return (
    <Dialog title={`Before you ${action.toLowerCase()}`} onClose={onClose}>
      {templateFaults > 0 && (
        <p>
          <Status tone="warning">
            The template and its values have {count(templateFaults, "finding")}, so what was
            rendered may not be what you meant.
          </Status>
        </p>
      )}
      <LossList heading="Missing from the output, or not as written:" losses={losses} />
      <LossList heading={MISMATCHES} losses={checked.mismatches} />
      {findingsLeft(checked).map(([tone, words, found]) => (
        <LossList key={tone} tone={tone} heading={`${words}:`} losses={found} />
      ))}
      {openQuestions.count > 0 && (
        <>
          <p>
            {count(openQuestions.count, "value")} could mean two things, and only you know which.
          </p>
          <div className="asked-list">
            {openQuestions.first.map((each) => (
              <Question key={each.offset + each.finding.from} {...each} preselected={preselected} />
            ))}
          </div>
          {unlisted > 0 && (
            <p className="muted">And {figure(unlisted)} more, answered as the output shows them.</p>
          )}
          {openQuestions.count > 1 && <AnswerAll />}
        </>
      )}
      <div className="actions end">
        <button className="button" onClick={onClose}>
          Cancel
        </button>
        <button className="button primary" onClick={() => confirmExport(pending)}>
          {action}{" "}
          {lossy ? "anyway" : openQuestions.count > 1 ? "with these answers" : "with this answer"}
        </button>
      </div>
    </Dialog>
  );
}
