import type { ReactNode } from "react";
import { READER_INFO } from "../../core/index.ts";
import type { Card, Phrase, RefusedDocument } from "../../worker/protocol.ts";
import { LineLinks } from "../controls/LineLink.tsx";
import { Status } from "../controls/Status.tsx";
import { store, usePage } from "../state/store.ts";
import { count } from "../wording.ts";

function RefusalMessage({
  refusal,
  named,
}: {
  refusal: RefusedDocument;
  named: boolean;
}): ReactNode {
  const { title, message, lines } = refusal;
  return (
    <div className="refusal">
      <p>
        {named ? (
          title && <b>{title}. </b>
        ) : (
          <Status tone="error">Refused: nothing is stored. </Status>
        )}
        <LineLinks lines={lines} />
      </p>
      <samp>{message}</samp>
    </div>
  );
}

const sentence = ({ tone, text }: Phrase): ReactNode => (
  <p key={text}>
    <Status tone={tone}>{text}</Status>
  </p>
);

/** A reader that finds nothing must not be the last word on what a cluster refuses. */
function RefusedElsewhere({ cards }: { cards: readonly Card[] }): ReactNode {
  const reader = cards.find(
    (card) => READER_INFO[card.reader].reachesServer && card.phrases[0]?.tone === "error",
  )?.reader;
  return (
    reader && (
      <p>
        <Status tone="error">Refused by {READER_INFO[reader].tool}.</Status>{" "}
        <button className="link" onClick={() => store.set({ reader })}>
          Show its message
        </button>
      </p>
    )
  );
}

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
      {outcome.tone === "note" && <RefusedElsewhere cards={summary.cards} />}
      {refusals.first.map((refusal, index) => (
        <RefusalMessage key={index} refusal={refusal} named={documents > 1} />
      ))}
      {refusals.count > refusals.first.length && (
        <p>And {count(refusals.count - refusals.first.length, "more document")}: see Findings.</p>
      )}
      {unchecked.map(sentence)}
      {documents === 1 && refusals.count + unchecked.length === 0 && notes.length > 0 && (
        <p className="small-print document-note">{notes[0]}</p>
      )}
    </footer>
  );
}
