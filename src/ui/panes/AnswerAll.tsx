import type { ReactNode } from "react";
import { firstClick } from "../controls/firstClick.ts";
import { answerAll } from "../state/answers.ts";
import { usePage } from "../state/store.ts";

export function AnswerAll({ onAnswer }: { onAnswer?: () => void }): ReactNode {
  const all = usePage(({ answers }) => (answers.at?.size ? undefined : answers.all));
  return (
    <span className="answer-all" role="group" aria-label="Answer all questions">
      {(["text", "value"] as const).map((answer) => (
        <button
          key={answer}
          className="button small"
          aria-pressed={all === answer}
          onClick={firstClick(() => {
            answerAll(all === answer ? undefined : answer);
            onAnswer?.();
          })}
        >
          {answer === "text" ? "All as written" : "All as read today"}
        </button>
      ))}
    </span>
  );
}
