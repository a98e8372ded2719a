import type { ReactNode } from "react";
import { makeDeletions } from "../actions/deletions.ts";
import { templateFaultsOf } from "../actions/export.ts";
import { LineLinks } from "../controls/LineLink.tsx";
import { Status } from "../controls/Status.tsx";
import { type PageState, usePage } from "../state/store.ts";
import { count } from "../wording.ts";
import { AnswerAll } from "./AnswerAll.tsx";
import { findingsLeft, LossList, MISMATCHES } from "./LossList.tsx";

/** What the values that were read back are known to equal. A template may have changed them. */
function standardOf({ result }: PageState): string {
  if (result?.template) return "as rendered";
  const { notChecked, openQuestions } = result?.summary ?? {};
  return notChecked || openQuestions ? "as shown" : "as meant";
}

const rendersInDoubt = (page: PageState): boolean =>
  templateFaultsOf(page) > 0 || Boolean(page.result?.template && page.result.summary.notChecked);

function ReadBackLine({ whole }: { whole: boolean }): ReactNode {
  const readBack = usePage((page) => page.readBack);
  const isDoubtful = usePage(rendersInDoubt);
  const standard = usePage(standardOf);
  if (!readBack || readBack.stale) return <p className="muted">Reading the output back…</p>;
  const { values, readTwice, mismatches, errors, warnings } = readBack.value;
  if (mismatches.count + errors.count + warnings.count > 0) {
    return (
      <>
        <LossList heading={MISMATCHES} losses={mismatches} linked />
        {findingsLeft(readBack.value).map(([tone, words, { first }]) => (
          <p key={tone} title={first.map(({ why }) => why).join("\n")}>
            <Status tone={tone}>{words}. </Status>
            <LineLinks
              name="Your line"
              lines={[...new Set(first.flatMap(({ line }) => line ?? []))]}
            />
          </p>
        ))}
      </>
    );
  }
  const which = whole && values > 2 ? "all" : "its";
  return (
    <p title={readTwice ? "By our parser, and by the yaml package" : "By our parser only"}>
      <Status tone={whole && !isDoubtful ? "ok" : "note"}>
        Read back{!readTwice && " once"}: {which} {count(values, "value is", "values are")}{" "}
        {standard}.
      </Status>
    </p>
  );
}

export function ConvertedFooter(): ReactNode {
  const summary = usePage(({ result }) => (result?.progress === 1 ? result.summary : undefined));
  if (!summary) return null;
  const { questions, openQuestions, losses, expandsAliases, droppedComments } = summary;
  const remarks = [
    expandsAliases && "Aliases and merges are expanded.",
    droppedComments > 0 && `JSON has no comments: ${count(droppedComments, "is", "are")} left out.`,
  ].filter(Boolean);
  return (
    <footer className="answer" tabIndex={0} role="group" aria-label="About the output">
      <LossList heading="Missing from the output, or not as written:" losses={losses} linked />
      <div className="read-back">
        {summary.documents > summary.broken && <ReadBackLine whole={losses.count === 0} />}
        {openQuestions > 0 ? (
          <span className="warning">? {count(openQuestions, "open question")}</span>
        ) : (
          questions > 0 && <span className="muted">{count(questions, "question")} answered</span>
        )}
        {questions > 1 && <AnswerAll onAnswer={() => void makeDeletions()} />}
      </div>
      {remarks.length > 0 && <p className="small-print">{remarks.join(" ")}</p>}
    </footer>
  );
}
