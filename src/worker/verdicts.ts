import { type Reader, READER_INFO } from "../core/index.ts";
import type { Card, Phrase } from "./protocol.ts";
import { type Judged, Tally } from "./tally.ts";
import { variantsOf } from "./tools.ts";
import { count, figure } from "./wording.ts";

function refusal(tally: Tally): string {
  const { documents, broken, refused, refusedDocuments, invalidDocuments } = tally;
  if (documents > 1) return `Refused: ${figure(refusedDocuments)} of ${figure(documents)}`;
  if (broken > 0) return "Refused: cannot parse";
  if (invalidDocuments > 0) return "Refused: not valid";
  return refused > 0 ? `Refused: ${count(refused, "value")}` : "Refused";
}

function changes(tally: Tally, reader: Reader): string {
  const { changed, emptied, dropped, refusedDocuments, uncheckedDocuments } = tally;
  const altered = changed + emptied;
  if (altered === 0) return `${count(dropped, "key")} dropped`;
  // Beside a refusal there is room for one figure.
  if (refusedDocuments > 0) {
    return `${figure(altered + dropped)} ${changed + dropped > 0 ? "changed" : "emptied"}`;
  }
  if (dropped > 0) return `${figure(altered)} changed, ${figure(dropped)} dropped`;
  const { verb, reachesServer } = READER_INFO[reader];
  if (reachesServer && uncheckedDocuments > 0) return `${figure(altered)} changed`;
  if (verb === "stores") return `${count(altered, "value changes", "values change")} silently`;
  return `${count(altered, `value ${verb}`, `values ${verb.slice(0, -1)}`)} differently`;
}

const differences = ({ changed, emptied, dropped }: Tally): number => changed + emptied + dropped;

/** One reader's verdict in a few words. A tick means that all was checked, and nothing found. */
export function atAGlance(tally: Tally, reader: Reader): Phrase[] {
  const { verb, reachesServer } = READER_INFO[reader];
  const { documents, uncheckedDocuments } = tally;
  if (tally.answered === 0) {
    const why = reachesServer ? "Not a full manifest" : "No answer";
    return [{ tone: "note", text: tally.pastLimit > 0 ? "Past a limit of this page" : why }];
  }
  const phrases: Phrase[] = [];
  if (tally.refusedDocuments > 0) phrases.push({ tone: "error", text: refusal(tally) });
  if (differences(tally) > 0) phrases.push({ tone: "warning", text: changes(tally, reader) });
  if (phrases.length > 0) {
    const mayBeRefused = reachesServer && tally.refusedDocuments === 0 && uncheckedDocuments > 0;
    return mayBeRefused ? [...phrases, { tone: "note", text: "not checked" }] : phrases;
  }
  if (uncheckedDocuments > 0) {
    const some = `${figure(uncheckedDocuments)} of ${figure(documents)} not fully checked`;
    const text = documents > 1 ? some : `Not checked: ${[...tally.unchecked].join(", ")}`;
    return [{ tone: "note", text }];
  }
  const does = reachesServer ? "Accepted" : verb.charAt(0).toUpperCase() + verb.slice(1);
  // A value can be kept just as it was read, and still not be what was meant.
  return [{ tone: tally.faulted > 0 ? "note" : "ok", text: `${does} as written` }];
}

function outcome(tally: Tally, reader: Reader): Phrase {
  const { documents, refusedDocuments, changed, emptied, dropped } = tally;
  const { label, reachesServer } = READER_INFO[reader];
  if (refusedDocuments > 0) {
    const several = `${figure(refusedDocuments)} of ${count(documents, "document")} refused.`;
    return { tone: "error", text: documents > 1 ? several : "Refused, so nothing is stored." };
  }
  const isChecked = tally.uncheckedDocuments === 0;
  const passes = !reachesServer
    ? `${label} gives no error.`
    : isChecked
      ? "Accepted."
      : "No error in what was checked.";
  if (differences(tally) > 0) {
    const parts = [
      changed + emptied &&
        `${count(changed + emptied, "value is", "values are")} not what you wrote`,
      dropped && `${count(dropped, "key is", "keys are")} dropped`,
    ];
    return { tone: "warning", text: `${passes} ${parts.filter(Boolean).join(", and ")}.` };
  }
  if (tally.faulted > 0) return { tone: "note", text: `${passes} But see Findings.` };
  if (!isChecked) return { tone: "note", text: passes };
  return { tone: "ok", text: `${passes} Every value is as you wrote it.` };
}

/** The verdict in sentences, for under the stored pane. */
export function inFull(tally: Tally, reader: Reader, notChecked: string | undefined): Phrase[] {
  if (tally.answered === 0) return [];
  if (tally.refusedDocuments === tally.documents) return [outcome(tally, reader)];
  const open = [notChecked, tally.notApplicable].flatMap((text) => text ?? []);
  return [outcome(tally, reader), ...open.map((text): Phrase => ({ tone: "note", text }))];
}

/** One tool's card. Of several readers it shows the chosen one, or else the first. */
export function cardOf(judged: readonly Judged[], first: Reader, chosen: Reader): Card {
  const readers = variantsOf(first);
  const reader = readers.includes(chosen) ? chosen : first;
  const tally = new Tally(judged, reader);
  if (tally.documents === 0) return { reader, phrases: [], differs: false };
  const phrases = atAGlance(tally, reader);
  const differs = readers.some((other) => {
    const own = other === reader ? tally : new Tally(judged, other);
    return JSON.stringify(atAGlance(own, other)) !== JSON.stringify(phrases);
  });
  return { reader, phrases, differs };
}
