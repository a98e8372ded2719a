import { type Edit, shift } from "../../core/index.ts";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { editInput } from "../editor/source.ts";
import { callWorker } from "../state/analysis.ts";
import { store } from "../state/store.ts";
import { offerUndo } from "./open.ts";

// An output can give a value another meaning, but cannot leave its key out. So an answer that
// deletes is carried out in the text itself.

function deletionOf({ finding, offset }: PlacedFinding): Edit[] {
  const answer = store.get().answers.at?.get(offset + finding.from);
  const edits = (answer && finding.question?.choices[answer].fix?.edits) ?? [];
  return edits.every(({ insert }) => insert === "") ? edits.map((edit) => shift(edit, offset)) : [];
}

/** Makes the deletions among the answers that were given, one by one, to these questions. */
export function makeDeletions(questions: readonly PlacedFinding[]): void {
  const edits = store.get().result?.template ? [] : questions.flatMap(deletionOf);
  if (edits.length === 0) return;
  editInput(edits);
  offerUndo("Deleted it from your text too.");
}

export async function makeDeletionAt(offset: number): Promise<void> {
  const found = await callWorker((worker) => worker.findingsAt(offset, "text"));
  makeDeletions(found?.filter((each) => each.offset + each.finding.from === offset) ?? []);
}
