import {
  type Answer,
  type Answers,
  type DocumentSpan,
  shift,
  type Span,
  type Stream,
} from "../core/index.ts";
import { covers } from "../core/secrets/index.ts";

/** The document at a line or just after it, unless it is the only one. */
export function currentDocument(
  stream: Stream,
  line: number,
): { span: DocumentSpan; title: string } | undefined {
  const filled = stream.documents
    .map((span, index) => ({ span, ...stream.analysis(index) }))
    .filter(({ status }) => status !== "empty");
  if (filled.length < 2) return undefined;
  const start = stream.documents.findLast((document) => document.line < line)?.from ?? 0;
  return filled.find(({ span }) => span.from >= start) ?? filled.at(-1);
}

/** What lies in a part of a text, as offsets of that part. */
export function within<T extends Span>(part: Span, spans: readonly T[]): T[] {
  return spans
    .filter(({ from, to }) => to > part.from && from < part.to)
    .map((span) =>
      covers(part, span)
        ? span
        : { ...span, from: Math.max(span.from, part.from), to: Math.min(span.to, part.to) },
    )
    .map((span) => shift(span, -part.from));
}

/** The answers at their new offsets, without those for which there is none. */
export function movedAnswers(
  { all, at }: Answers,
  move: (offset: number) => number | undefined,
): Answers {
  const moved = new Map<number, Answer>();
  for (const [offset, answer] of at ?? []) {
    const to = move(offset);
    if (to !== undefined) moved.set(to, answer);
  }
  return { ...(all && { all }), ...(moved.size > 0 && { at: moved }) };
}
