import type { ReactNode } from "react";
import { READER_INFO } from "../../core/index.ts";
import type { Card, RefusedDocument, Summary } from "../../worker/protocol.ts";
import { LineLinks } from "../controls/LineLink.tsx";
import { Status } from "../controls/Status.tsx";
import { store } from "../state/store.ts";
import { count } from "../wording.ts";
import "./reports.css";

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

/** The messages that the chosen reader would print, or the way to another one's. */
export function Refusals({ summary }: { summary: Summary; onClose?: () => void }): ReactNode {
  const { refusals, documents, cards } = summary;
  if (refusals.count === 0) return <RefusedElsewhere cards={cards} />;
  return (
    <>
      {refusals.first.map((refusal, index) => (
        <RefusalMessage key={index} refusal={refusal} named={documents > 1} />
      ))}
      {refusals.count > refusals.first.length && (
        <p>And {count(refusals.count - refusals.first.length, "more document")}: see Findings.</p>
      )}
    </>
  );
}
