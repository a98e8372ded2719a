import type { Edit, Span } from "../core/index.ts";
import { covers, REASONS } from "../core/secrets/index.ts";
import type { Candidate } from "./choose.ts";
import { createOffsetMap } from "./offsets.ts";
import type { InputName } from "./snapshot.ts";
import { touching } from "./span-index.ts";

/** A piece of the text that is sent, which one click blanks or restores. */
export interface Part extends Span {
  readonly key: string;
  /** `exposed` is taken for a secret, and is sent all the same. */
  readonly state: "blanked" | "exposed" | "plain";
  /** Why it is blanked, or would be. */
  readonly reason?: string;
}

/** One input, exactly as it is sent. */
export interface Preview {
  readonly input: InputName;
  readonly text: string;
  /** Sorted by their start. A plain part may have others inside it. */
  readonly parts: readonly Part[];
}

export function partsOf(candidates: readonly Candidate[], edits: readonly Edit[]): Part[] {
  const { forward } = createOffsetMap(edits);
  return candidates.map((candidate) => {
    const { key, isSecret } = candidate;
    const isBlanked =
      candidate.isBlanked && touching(edits, candidate).some((edit) => covers(edit, candidate));
    const state = isBlanked ? "blanked" : isSecret ? "exposed" : "plain";
    return {
      ...forward(candidate),
      key,
      state,
      ...(state !== "plain" && { reason: REASONS[candidate.reason] }),
    };
  });
}
