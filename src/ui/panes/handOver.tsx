import type { ReactNode } from "react";
import type { Format } from "../../core/index.ts";
import type { Output, PlacedFinding } from "../../worker/protocol.ts";
import { copy } from "../controls/copy.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { download } from "../controls/download.ts";
import { callWorker } from "../state/analysis.ts";
import { answerOne } from "../state/answers.ts";
import {
  type HandOver,
  type Notice,
  optionsOf,
  showNotice,
  store,
  usePage,
} from "../state/store.ts";
import { count, figure } from "../wording.ts";
import { AnswerAll } from "./AnswerAll.tsx";
import { FORMAT_NAMES } from "./formatNames.ts";
import { LossList } from "./LossList.tsx";

type Request = Pick<HandOver, "action" | "format" | "minified">;

const SAY_SO_AFTER_MILLISECONDS = 400;
const CHECKING: Notice = { kind: "notice", message: "Reading the output back first…" };

async function outputFor({ format, minified }: Request): Promise<Output | undefined> {
  const timer = setTimeout(() => store.set({ notice: CHECKING }), SAY_SO_AFTER_MILLISECONDS);
  const output = await callWorker((worker, page) =>
    worker.output({ ...optionsOf(page), format }, minified),
  );
  clearTimeout(timer);
  if (store.get().notice === CHECKING) store.set({ notice: undefined });
  return output;
}

function deliver({ action, format, minified }: Request, text: string): void {
  if (action === "Copy") void copy(text, `the ${FORMAT_NAMES[format]}`);
  // kubectl skips files that end in .kyaml.
  else download(`manifest${minified ? ".min" : ""}.${format === "json" ? "json" : "yaml"}`, text);
}

/** Reads the output back, asks about anything open or lost, and only then hands it over. */
export function handOver(action: Request["action"], format: Format, minified = false): void {
  const request = { action, format, minified };
  void outputFor(request).then((output) => {
    if (!output) return showNotice(`The page changed meanwhile. Press ${action} again.`);
    const { openQuestions, losses, checked } = output;
    if (openQuestions.count + losses.count + checked.mismatches.count === 0) {
      deliver(request, output.text);
    } else {
      store.set({ handOver: { ...request, output, version: store.get().version } });
    }
  });
}

const close = (): void => store.set({ handOver: undefined });

/** The answers may have changed in the dialog, so the output is made and checked again. */
async function confirm(request: HandOver): Promise<void> {
  const output = await outputFor(request);
  if (!output || store.get().handOver !== request) return;
  const known = request.output;
  if (
    output.losses.count > known.losses.count ||
    output.checked.mismatches.count > known.checked.mismatches.count
  ) {
    return store.set({ handOver: { ...request, output } });
  }
  close();
  deliver(request, output.text);
}

function Question({ finding, offset, line }: PlacedFinding): ReactNode {
  const at = offset + finding.from;
  const { question } = finding;
  const chosen = usePage(
    ({ answers, reader }) =>
      answers.at?.get(at) ??
      answers.all ??
      (reader === "helm" ? question?.preselectedForHelm : question?.preselected),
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
        </label>
      ))}
    </fieldset>
  );
}

export function HandOverDialog(): ReactNode {
  const request = usePage((page) =>
    page.handOver?.version === page.version ? page.handOver : undefined,
  );
  if (!request) return null;
  const { action, output } = request;
  const { openQuestions, losses, checked } = output;
  const lossy = losses.count + checked.mismatches.count > 0;
  const unlisted = openQuestions.count - openQuestions.first.length;
  return (
    <Dialog title={`Before you ${action.toLowerCase()}`} onClose={close}>
      <LossList heading="Missing from the output, or not as written:" losses={losses} />
      <LossList heading="The output does not read back the same:" losses={checked.mismatches} />
      {openQuestions.count > 0 && (
        <>
          <p>
            {count(openQuestions.count, "value")} could mean two things, and only you know which.
          </p>
          <div className="asked-list">
            {openQuestions.first.map((each) => (
              <Question key={each.offset + each.finding.from} {...each} />
            ))}
          </div>
          {unlisted > 0 && (
            <p className="muted">And {figure(unlisted)} more, answered as the output shows them.</p>
          )}
          {openQuestions.count > 1 && <AnswerAll />}
        </>
      )}
      <div className="actions end">
        <button className="button" onClick={close}>
          Cancel
        </button>
        <button className="button primary" onClick={() => void confirm(request)}>
          {action}{" "}
          {lossy ? "anyway" : openQuestions.count > 1 ? "with these answers" : "with this answer"}
        </button>
      </div>
    </Dialog>
  );
}
