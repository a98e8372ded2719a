import type { ReactNode } from "react";
import { type Reader, READER_INFO } from "../../core/index.ts";
import type { Card } from "../../worker/protocol.ts";
import { TOOLS, variantsOf } from "../../worker/tools.ts";
import { Phrases } from "../controls/Status.tsx";
import { Switch } from "../controls/Switch.tsx";
import { findingCount, isErrorMessage } from "../state/result.ts";
import { type PageState, store, usePage } from "../state/store.ts";
import { count } from "../wording.ts";
import { Region } from "./Region.tsx";

const cardFor = (cards: readonly Card[] | undefined, tool: Reader): Card | undefined =>
  cards?.find(({ reader }) => variantsOf(tool).includes(reader));

/** What every card says in place of a verdict. */
function whyNoVerdict({ result, veiled, failed }: PageState): string | undefined {
  if (veiled) return "Guess first";
  if (failed) return "No answer";
  if (result?.overLimit) return "Too large to read";
  // A verdict on part of the text could be the wrong one.
  if (!result || result.progress < 1) return "Reading…";
  if (isErrorMessage(result)) return "Not YAML";
  return result.summary.documents === 0 && !result.template ? "Nothing to read yet" : undefined;
}

function CardFace({ tool }: { tool: Reader }): ReactNode {
  const withheld = usePage(whyNoVerdict);
  const own = usePage(({ result }) => cardFor(result?.summary.cards, tool));
  const deferred = usePage(({ cards }) => (own ? undefined : cards));
  const card = withheld ? undefined : (own ?? cardFor(deferred?.value, tool));
  const isQuiet = card?.phrases.length === 0;
  return (
    <>
      <span className={isQuiet ? "tool quiet" : "tool"}>
        <code>{READER_INFO[tool].tool}</code>{" "}
        {card?.differs && (
          <span className="small-print">{READER_INFO[card.reader].variant} · verbs differ </span>
        )}
      </span>
      <span className="verdict answer" aria-busy={!withheld && !own && deferred?.stale !== false}>
        {card && !isQuiet ? (
          <Phrases phrases={card.phrases} />
        ) : (
          <span className="muted">{withheld ?? (isQuiet ? "Does not apply" : "Reading…")}</span>
        )}
      </span>
    </>
  );
}

/** One card for each tool. A tool's own readers are chosen in the middle pane. */
export function ReaderCards(): ReactNode {
  const chosen = usePage((page) => variantsOf(page.reader)[0] ?? page.reader);
  return (
    <Region name="Readers" className="readers">
      <Switch
        kind="radios"
        label="Reader"
        className="reader-cards"
        values={TOOLS}
        chosen={chosen}
        onChoose={(reader) => reader !== chosen && store.set({ reader })}
      >
        {(tool) => <CardFace tool={tool} />}
      </Switch>
    </Region>
  );
}

function spoken(page: PageState): string {
  const { result } = page;
  if (!result || whyNoVerdict(page)) return result?.overLimit ?? "";
  const { summary, wanted } = result;
  const phrases = cardFor(summary.cards, wanted.reader)?.phrases.map(({ text }) => text) ?? [];
  const findings = count(findingCount(summary), "finding");
  return `${READER_INFO[wanted.reader].label}: ${phrases.join(", ")}. ${findings}.`;
}

/** Tells a screen reader the chosen reader's verdict, each time that it changes. */
export function SpokenVerdict(): ReactNode {
  return (
    <p role="status" className="visually-hidden">
      {usePage(spoken)}
    </p>
  );
}
