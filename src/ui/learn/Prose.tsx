import type { ReactNode } from "react";
import { ABSENT, REFUSED } from "../../learn/lesson.ts";

/** A lesson's sentences, in which backticks mark code. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

/** A probe's answer: a stored value is code, and the lack of one is words. */
export function Stored({ answer }: { answer: string }): ReactNode {
  if (answer === "") return "Nothing is printed";
  return answer === ABSENT || answer === REFUSED ? answer : <code>{answer}</code>;
}
