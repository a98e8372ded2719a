import {
  type Answer,
  type Answers,
  type Edit,
  type Finding,
  shift,
  type Stream,
} from "../core/index.ts";

/** The edits of an answer, if all that it does is take text out, as "delete the key" does. */
export function deletionOf({ question }: Finding, answer: Answer | undefined): readonly Edit[] {
  const edits = (answer && question?.choices[answer].fix?.edits) ?? [];
  return edits.every(({ insert }) => insert === "") ? edits : [];
}

/** The deletions that were chosen for the questions at some offsets, or else for all. */
export function deletionsIn(
  stream: Stream,
  { all, at }: Answers,
  offsets?: ReadonlySet<number>,
): Edit[] {
  const edits = stream.documents.flatMap(({ from: start }, index) =>
    stream
      .analysis(index)
      .findings.filter(({ from }) => offsets?.has(start + from) ?? true)
      .flatMap((finding) => deletionOf(finding, at?.get(start + finding.from) ?? all))
      .map((edit) => shift(edit, start)),
  );
  // Two neighbours may claim the same comma, and deleting both would leave another one behind.
  return edits
    .sort((a, b) => a.from - b.from)
    .filter(({ from }, index) => from >= (edits[index - 1]?.to ?? 0));
}
