import { childNamed } from "../../schema/index.ts";
import { sentJson } from "../json.ts";
import { changed, isRespelled, type Outcomes, refused, refuseNonJson } from "../outcomes.ts";
import type { Part, Survey, Suspect } from "../survey.ts";
import { checkDecoding, checkValidity } from "./client-checks.ts";
import { parsingError } from "./messages.ts";
import { sharedNotes } from "./notes.ts";
import type { Submission } from "./verb.ts";

/** What kubectl does with a document before it sends anything, which is the same under every verb. */
export interface Checked {
  readonly submissions: readonly Submission[];
  /** Values that are sent other than written. */
  readonly changed: Outcomes;
  readonly refused: Outcomes;
  readonly refusal?: string;
  readonly notes: readonly string[];
}

/** kubectl's quirk: in a list, a namespace that is not a string counts as none, without a word. */
function withoutBadNamespace({ root, suspects }: Part, outcomes: Outcomes): Part {
  const namespace = root.parent && childNamed(childNamed(root, "metadata"), "namespace");
  const isBad = suspects.some(
    ({ place, misfit }) => place === namespace && misfit === "wrong-type",
  );
  if (!namespace || !isBad) return { root, suspects };
  outcomes.set(namespace, changed('"default"', "wrong-type"));
  return { root, suspects: suspects.filter(({ place }) => place !== namespace) };
}

function nestedList(parts: readonly Part[], outcomes: Outcomes): string | undefined {
  const nested = parts.filter(({ root }) => root.parent && root.type.resource?.source === "list");
  for (const { root } of nested) outcomes.set(root, refused("not-an-object"));
  return (
    nested[0] && "error: *unstructured.Unstructured is not a list: no Items field in this object"
  );
}

/** Values that are sent with other words or digits than were written. */
export function respelled(suspects: readonly Suspect[]): Outcomes {
  const changes: Outcomes = new Map();
  for (const suspect of suspects) {
    if (suspect.misfit !== "spelling") continue;
    const sent = sentJson(suspect.place);
    if (!isRespelled(suspect, sent)) continue;
    const outcome = changed(sent, "spelling");
    const { place } = suspect;
    changes.set(place, place.type.kind === "unknown" ? { ...outcome, onlySent: true } : outcome);
  }
  return changes;
}

export function checkInClient({ root, suspects, parts }: Survey, isJson: boolean): Checked {
  const [document = { root, suspects }] = parts;
  const changes = respelled(suspects);
  const submissions = parts.flatMap((part) => {
    const { resource } = part.root.type;
    return resource && resource.source !== "list"
      ? { ...withoutBadNamespace(part, changes), resource }
      : [];
  });
  const faults: Outcomes = new Map();
  const notJson = refuseNonJson(suspects, faults);
  const refusal = [
    notJson && parsingError(notJson),
    checkValidity(document.root, faults),
    checkDecoding(document, isJson, faults),
    nestedList(parts, faults),
  ].find(Boolean);
  return {
    submissions,
    changed: changes,
    refused: faults,
    refusal,
    notes: sharedNotes(submissions),
  };
}
