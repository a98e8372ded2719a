import {
  applyEdits,
  Lines,
  shift,
  type Answer,
  type Answers,
  type Edit,
  type Span,
} from "../core/index.ts";
import type { Snapshot } from "./snapshot.ts";
import { blankingEdits, type Secret } from "./secrets/index.ts";

/** The part of a snapshot that leaves the page, with these secrets blanked. */
export function outgoingSnapshot(
  snapshot: Snapshot,
  part: Span,
  secrets: readonly Secret[],
): Snapshot {
  const text = snapshot.text.slice(part.from, part.to);
  const inPart = secretsWithin(part, secrets).map((secret) => shift(secret, -part.from));
  const edits = blankingEdits(text, inPart);
  const linesBefore = new Lines(snapshot.text.slice(0, part.from)).count - 1;
  return {
    ...snapshot,
    text: applyEdits(text, edits),
    answers: movedAnswers(snapshot.answers, part, edits),
    line: Math.max(snapshot.line - linesBefore, 1),
  };
}

export function secretsWithin(part: Span, secrets: readonly Secret[]): Secret[] {
  return secrets
    .filter(({ from, to }) => to > part.from && from < part.to)
    .map((secret) => ({
      ...secret,
      from: Math.max(secret.from, part.from),
      to: Math.min(secret.to, part.to),
    }));
}

/** An answer about a blanked value is left out: it would tell what kind of value that was. */
function movedAnswers({ all, at }: Answers, part: Span, edits: readonly Edit[]): Answers {
  const moved = new Map<number, Answer>();
  let next = 0;
  let growth = 0;
  for (const [inStream, answer] of [...(at ?? [])].sort(([a], [b]) => a - b)) {
    if (inStream < part.from || inStream > part.to) continue;
    const offset = inStream - part.from;
    for (let edit = edits[next]; edit && edit.to <= offset; edit = edits[++next]) {
      growth += edit.insert.length - (edit.to - edit.from);
    }
    if (offset < (edits[next]?.from ?? Infinity)) moved.set(offset + growth, answer);
  }
  return { ...(all && { all }), ...(moved.size > 0 && { at: moved }) };
}
