import { type ReactNode, useCallback } from "react";
import type { LookStep } from "../../learn/lesson.ts";
import { useSideCall } from "../share/useSideCall.ts";
import { Stored } from "./Prose.tsx";
import { StepBody, type StepProps } from "./StepBody.tsx";

export function Look({ step, next }: StepProps<LookStep>): ReactNode {
  const { value, error } = useSideCall(
    useCallback(
      async (worker) => ({
        readers: step.compare && (await worker.compare(step, step.compare)),
        sizes: step.sizes ? await worker.sizes(step) : undefined,
      }),
      [step],
    ),
  );
  const { readers, sizes } = value ?? {};
  return (
    <StepBody say={step.say} error={error} next={next(true)}>
      {readers && (
        <ul className="lesson-facts">
          {readers.map(([reader, answer]) => (
            <li key={reader}>
              <span className="muted">{reader}:</span> <Stored answer={answer} />
            </li>
          ))}
        </ul>
      )}
      {sizes && (
        <p>
          <strong>
            This file is {sizes.yaml} bytes as YAML and {sizes.kyaml} as KYAML,{" "}
            {Math.round((sizes.kyaml / sizes.yaml - 1) * 100)}% more.
          </strong>
        </p>
      )}
    </StepBody>
  );
}
