import type { Reader } from "../core/index.ts";
import type { Summary } from "../worker/protocol.ts";
import type { Phrase } from "./controls/Status.tsx";
import type { Result } from "./state/result.ts";
import { count, figure } from "./wording.ts";

export const isKubectl = (reader: Reader): boolean => reader !== "go" && reader !== "helm";

function refusal({ tallies, documents, broken }: Summary, reader: Reader): string | undefined {
  const { refused, refusedDocuments } = tallies[reader];
  if (refusedDocuments === 0) return undefined;
  if (broken > 0 && documents === 1) return "Refused: cannot parse";
  if (broken > 0 || refused === 0) {
    return documents === 1 ? "Refused" : `Refused: ${count(refusedDocuments, "doc")}`;
  }
  return `Refused: ${count(refused, "value")}`;
}

function changes({ tallies }: Summary, reader: Reader): string {
  const { changed, emptied, dropped, refusedDocuments } = tallies[reader];
  const altered = changed + emptied;
  if (altered === 0) return dropped > 0 ? `${count(dropped, "key")} dropped` : "";
  // Beside a refusal there is room for one figure.
  if (refusedDocuments > 0) {
    return `${figure(altered + dropped)} ${changed + dropped > 0 ? "changed" : "emptied"}`;
  }
  if (dropped === 0 && reader === "go") {
    return `${count(altered, "value changes", "values change")} silently`;
  }
  if (dropped === 0 && reader === "helm") {
    return `${count(altered, "value prints", "values print")} differently`;
  }
  return Object.entries({ changed, emptied, dropped })
    .filter(([, number]) => number > 0)
    .map(([how, number]) => `${figure(number)} ${how}`)
    .join(", ");
}

/** The faults of an error message, read as YAML, would only be taken for more of the message. */
export const isErrorMessage = ({ help, summary }: Result): boolean =>
  help?.kind === "error-message" && summary.broken === summary.documents;

/** One reader's verdict in a few words. It says "decodes", since validation is not modelled. */
export function atAGlance(summary: Summary, reader: Reader): Phrase[] {
  if (summary.documents === 0) return [{ tone: "note", text: "Nothing to read yet" }];
  const unanswered = summary.documents - summary.tallies[reader].answeredDocuments;
  if (unanswered === summary.documents) {
    if (summary.pastLimit) return [{ tone: "note", text: "Past a limit of this page" }];
    return [{ tone: "note", text: isKubectl(reader) ? "Not a full manifest" : "No answer" }];
  }

  const refused = refusal(summary, reader);
  const phrases: Phrase[] = refused ? [{ tone: "error", text: refused }] : [];
  const changed = changes(summary, reader);
  if (changed) phrases.push({ tone: "warning", text: changed });
  if (phrases.length === 0) {
    // A value can be kept just as it was read and still not be what was meant.
    const { warning } = summary.findings;
    const verb = reader === "helm" ? "Prints" : reader === "go" ? "Stores" : "Decodes";
    const plain = reader === "go" || reader === "helm" ? "No error" : "Decodes";
    phrases.push({ tone: "ok", text: warning > 0 ? plain : `${verb} as written` });
    if (warning > 0) phrases.push({ tone: "warning", text: count(warning, "warning") });
  }
  if (!refused && isKubectl(reader) && summary.unknownKinds.length > 0) {
    phrases.push({ tone: "note", text: "no CRD" });
  }
  if (unanswered > 0) phrases.push({ tone: "note", text: `${figure(unanswered)} not read` });
  return phrases;
}

/** The verdict as a sentence, for under the stored pane. */
export function inFull(summary: Summary, reader: Reader): Phrase {
  const { documents, tallies, findings } = summary;
  const tally = tallies[reader];
  if (tally.refusedDocuments > 0) {
    const text =
      documents === 1
        ? "Refused, so nothing is stored."
        : `${figure(tally.refusedDocuments)} of ${count(documents, "document")} refused.`;
    return { tone: "error", text };
  }

  const outcome =
    reader === "go"
      ? "Unmarshal returns no error."
      : reader === "helm"
        ? "Helm gives no error."
        : "Decodes with no error.";
  const altered = tally.changed + tally.emptied;
  const differences = [
    altered && `${count(altered, "value is", "values are")} not what you wrote`,
    tally.dropped && `${count(tally.dropped, "key is", "keys are")} dropped`,
  ].filter((each) => each !== 0);
  if (differences.length > 0) {
    return { tone: "warning", text: `${outcome} ${differences.join(", and ")}.` };
  }
  if (findings.warning > 0) {
    return { tone: "warning", text: `${outcome} See ${count(findings.warning, "warning")}.` };
  }
  return { tone: "ok", text: `${outcome} Every value is as you wrote it.` };
}

export const findingCount = ({ findings }: Summary): number =>
  findings.error + findings.warning + findings.note;
