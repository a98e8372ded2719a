import type { Observation } from "./observation.ts";
import type { Subject } from "./subject.ts";
import { excerpt } from "./wording.ts";

/** A refusal that belongs to no one value, such as a missing `apiVersion`. */
export function refusedDocument(
  observations: readonly Observation[],
  subject: Subject,
): Observation | undefined {
  const { root } = subject.typed;
  const refusal = subject.likelyReaders
    .map((reader) => subject.readings[reader].refusal)
    .find(Boolean);
  if (!root || !refusal) return undefined;
  const explained = observations.some(
    ({ place, rule }) => rule === "missing-separator" || (place && subject.isRefused(place)),
  );
  if (explained) return undefined;
  const { from } = root.node;
  return {
    from,
    to: subject.lines.span(subject.lines.lineAt(from)).to,
    rule: "refused-document",
    severity: "error",
    why: "Refused as a whole",
    message: `This document is refused as a whole, with: ${excerpt(refusal, 300)}`,
  };
}
