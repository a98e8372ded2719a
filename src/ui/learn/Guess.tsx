import { type ReactNode, useCallback, useLayoutEffect, useState } from "react";
import type { GuessStep } from "../../learn/lesson.ts";
import { SIGNS, Status } from "../controls/Status.tsx";
import { useSideCall } from "../share/useSideCall.ts";
import { store, usePage } from "../state/store.ts";
import { Prose, Stored } from "./Prose.tsx";
import { StepBody, type StepProps } from "./StepBody.tsx";

export function Guess({ step, next, restart }: StepProps<GuessStep>): ReactNode {
  const [guess, setGuess] = useState<string>();
  const { value: answer, error } = useSideCall(
    useCallback((worker) => worker.probe(step, { ...step.about, reader: step.reader }), [step]),
  );
  // Whoever edits the text wants to see what comes of it.
  const isUnchanged = usePage(
    (page) => page.text === step.text && page.values === (step.values ?? ""),
  );
  const veiled = guess === undefined && isUnchanged;
  // The veil goes with the question, even if that is drawn only as the lesson is being left.
  useLayoutEffect(() => {
    store.set({ veiled });
    return () => store.set({ veiled: false });
  }, [veiled]);

  if (!isUnchanged && guess === undefined) {
    return (
      <StepBody say={step.say} error={error} next={next(false)}>
        <p role="status">
          You have changed the text that this question is about.{" "}
          <button className="link" onClick={restart}>
            Put it back
          </button>
        </p>
      </StepBody>
    );
  }

  function choose(choice: string): void {
    if (guess !== undefined) return;
    setGuess(choice);
    store.set({ pane: "stored" });
  }

  const isShown = guess !== undefined && answer !== undefined;
  return (
    <StepBody say={step.say} error={error} next={next(guess !== undefined)}>
      <pre className="asked-line">{step.text.split("\n")[(step.line ?? 1) - 1]?.trim()}</pre>
      <div className="actions guesses" role="group" aria-label="Your guess">
        {step.choices.map((choice) => (
          <button
            key={choice}
            className={isShown && choice === answer ? "button right" : "button"}
            aria-pressed={choice === guess}
            aria-disabled={guess !== undefined}
            onClick={() => choose(choice)}
          >
            {isShown && choice === answer && <span aria-hidden="true">{SIGNS.ok}</span>}
            <Stored answer={choice} />
          </button>
        ))}
      </div>
      <p role="status">
        {isShown && (
          <>
            <strong>
              <Status tone={guess === answer ? "ok" : "warning"}>
                {guess === answer ? "Right:" : "Not quite. The answer:"} <Stored answer={answer} />.
              </Status>
            </strong>{" "}
            <Prose text={step.because} />
            {!isUnchanged && " (This was about the text before you changed it.)"}
          </>
        )}
      </p>
    </StepBody>
  );
}
