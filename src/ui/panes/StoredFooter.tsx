import type { ReactNode } from "react";
import type { Phrase } from "../../worker/protocol.ts";
import { loadLater } from "../controls/loadLater.tsx";
import { Status } from "../controls/Status.tsx";
import { usePage } from "../state/store.ts";

const Refusals = loadLater(async () => (await import("./Refusals.tsx")).Refusals);

const sentence = ({ tone, text }: Phrase): ReactNode => (
  <p key={text}>
    <Status tone={tone}>{text}</Status>
  </p>
);

/** The chosen reader's verdict, and the messages that it would print. */
export function StoredFooter(): ReactNode {
  const summary = usePage(({ result }) => (result?.progress === 1 ? result.summary : undefined));
  const [outcome, ...unchecked] = summary?.verdict ?? [];
  if (!summary || !outcome) return null;
  const { refusals, notes, documents } = summary;
  // Its own message says so, on the same line as its causes.
  const isOnlyRefusal =
    documents === 1 && refusals.count === 1 && unchecked.every(({ tone }) => tone !== "error");
  return (
    <footer className="answer" tabIndex={0} role="group" aria-label="Verdict">
      {!isOnlyRefusal && sentence(outcome)}
      {(refusals.count > 0 || outcome.tone === "note") && <Refusals summary={summary} />}
      {unchecked.map(sentence)}
      {documents === 1 && refusals.count + unchecked.length === 0 && notes.length > 0 && (
        <p className="small-print document-note">{notes[0]}</p>
      )}
    </footer>
  );
}
