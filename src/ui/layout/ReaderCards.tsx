import type { ReactNode } from "react";
import { type Reader, READERS } from "../../core/index.ts";
import { Phrases, Status } from "../controls/Status.tsx";
import { Switch } from "../controls/Switch.tsx";
import { READER_NAMES } from "../readerNames.ts";
import { type PageState, store, usePage } from "../state/store.ts";
import { atAGlance, isErrorMessage } from "../verdicts.ts";
import { count } from "../wording.ts";
import { Region } from "./Region.tsx";

function Verdict({ reader }: { reader: Reader }): ReactNode {
  const result = usePage((page) => page.result);
  const withheld = usePage((page) => (page.veiled ? "Guess first" : page.failed && "No answer"));
  if (withheld) return <span className="muted">{withheld}</span>;
  if (result?.overLimit) return <Status tone="note">Too large to read</Status>;
  // A verdict on part of the text could be the wrong one.
  if (!result || result.progress < 1) return <span className="muted">Reading…</span>;
  if (isErrorMessage(result)) return <Status tone="note">Not YAML</Status>;
  return <Phrases phrases={atAGlance(result.summary, reader)} />;
}

export function ReaderCards(): ReactNode {
  const chosen = usePage((page) => page.reader);
  return (
    <Region name="Readers" className="readers">
      <Switch
        kind="radios"
        label="Reader"
        className="reader-cards"
        values={READERS}
        chosen={chosen}
        onChoose={(reader) => store.set({ reader })}
      >
        {(reader) => (
          <>
            <code>{READER_NAMES[reader].name}</code>{" "}
            <span className="verdict answer">
              <Verdict reader={reader} />
            </span>
          </>
        )}
      </Switch>
    </Region>
  );
}

function spoken(page: PageState): string {
  const { result } = page;
  if (!result || result.progress < 1 || page.veiled || isErrorMessage(result)) return "";
  const { summary, wanted, overLimit } = result;
  if (overLimit) return overLimit;
  const phrases = atAGlance(summary, wanted.reader).map(({ text }) => text);
  const { error, warning, note } = summary.findings;
  const findings = count(error + warning + note, "finding");
  return `${READER_NAMES[wanted.reader].name}: ${phrases.join(", ")}. ${findings}.`;
}

/** Tells a screen reader the chosen reader's verdict, each time that it changes. */
export function SpokenVerdict(): ReactNode {
  return (
    <p role="status" className="visually-hidden">
      {usePage(spoken)}
    </p>
  );
}
