import { type ReactNode, useCallback, useState } from "react";
import type { FixStep } from "../../learn/lesson.ts";
import { Status } from "../controls/Status.tsx";
import { useSideCall } from "../share/useSideCall.ts";
import { usePage } from "../state/store.ts";
import { Prose, Stored } from "./Prose.tsx";
import { StepBody, type StepProps } from "./StepBody.tsx";

/** A longer text is no attempt at an exercise, and is not analysed a second time. */
const LONGEST_ATTEMPT = 10_000;
const asAttempt = (text: string): string => (text.length > LONGEST_ATTEMPT ? "" : text);

export function Fix({ step, next }: StepProps<FixStep>): ReactNode {
  const [showsHint, setShowsHint] = useState(false);
  const text = usePage((page) => asAttempt(page.text));
  const values = usePage((page) =>
    step.values === undefined ? undefined : asAttempt(page.values),
  );
  const { latest: progress, error } = useSideCall(
    useCallback((worker) => worker.progress({ text, values }, step), [text, values, step]),
  );
  return (
    <StepBody say={step.say} error={error} next={next(progress?.solved ?? false)}>
      <ul className="lesson-facts">
        {progress?.goals.map(({ path, meant, now, inValues }) => (
          <li key={path.join()}>
            <Status tone={meant === now ? "ok" : "note"}>
              <code>{path.at(-1)}</code> {meant === now ? "is" : "should be"}{" "}
              {inValues ? "read" : "stored"} as <Stored answer={meant} />
            </Status>
          </li>
        ))}
        {!progress?.solved && (
          <li>
            <button
              className="link"
              aria-expanded={showsHint}
              onClick={() => setShowsHint(!showsHint)}
            >
              Hint
            </button>{" "}
            {showsHint && <Prose text={step.hint} />}
          </li>
        )}
      </ul>
      <p role="status">
        {progress?.solved ? (
          <>
            <strong>
              <Status tone="ok">Fixed.</Status>
            </strong>{" "}
            <Prose text={step.praise} />
          </>
        ) : (
          progress?.almost && (
            <Status tone="warning">
              Almost: <Prose text={progress.almost} />.
            </Status>
          )
        )}
      </p>
    </StepBody>
  );
}
