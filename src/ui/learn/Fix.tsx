import { type ReactNode, useCallback, useState } from "react";
import type { FixStep } from "../../learn/lesson.ts";
import { Status } from "../controls/Status.tsx";
import { useSideCall } from "../share/useSideCall.ts";
import { usePage } from "../state/store.ts";
import { Prose, Stored } from "./Prose.tsx";
import { StepBody, type StepProps } from "./StepBody.tsx";

/** A longer text is no attempt at an exercise, and is not analysed a second time. */
const LONGEST_ATTEMPT = 10_000;

export function Fix({ step, next }: StepProps<FixStep>): ReactNode {
  const [showsHint, setShowsHint] = useState(false);
  const text = usePage((page) => (page.text.length > LONGEST_ATTEMPT ? "" : page.text));
  const { latest: progress, error } = useSideCall(
    useCallback((worker) => worker.progress(text, step), [text, step]),
  );
  const goalsMet = progress?.goals.every(({ meant, now }) => meant === now);
  return (
    <StepBody say={step.say} error={error} next={next(progress?.solved ?? false)}>
      <ul className="lesson-facts">
        {progress?.goals.map(({ path, meant, now }) => (
          <li key={path.join()}>
            <Status tone={meant === now ? "ok" : "note"}>
              <code>{path.at(-1)}</code> {meant === now ? "is" : "should be"} stored as{" "}
              <Stored answer={meant} />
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
          goalsMet && <Status tone="warning">Almost: see what is left under Findings.</Status>
        )}
      </p>
    </StepBody>
  );
}
