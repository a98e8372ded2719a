import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { READER_INFO } from "../../core/index.ts";
import type { OutlineEntry, Sample } from "../../worker/protocol.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Phrases } from "../controls/Status.tsx";
import { goToDocument } from "../editor/goTo.ts";
import { callWorker } from "../state/analysis.ts";
import { usePage } from "../state/store.ts";
import { count, figure } from "../wording.ts";
import "./outline.css";

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Arrows move between the search box and the documents. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, button")];
  stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
}

/** Every document with its verdict, to search and to go to. */
export function Outline({ onClose }: { onClose: () => void }): ReactNode {
  const reader = usePage((page) => page.reader);
  const [query, setQuery] = useState("");
  const [found, setFound] = useState<Sample<OutlineEntry>>();
  const search = useRef<HTMLInputElement>(null);
  useEffect(() => search.current?.focus(), []);
  useEffect(() => {
    void callWorker((worker) => worker.outline(query, reader)).then(setFound);
  }, [query, reader]);

  const go = (entry: OutlineEntry): void => {
    search.current?.closest("dialog")?.close();
    goToDocument(entry);
  };
  const goToFirst = async (): Promise<void> => {
    const [first] = (await callWorker((worker) => worker.outline(query, reader)))?.first ?? [];
    if (first) go(first);
  };
  return (
    <Dialog title="Documents" onClose={onClose}>
      <div className="outline" onKeyDown={moveFocus}>
        <input
          ref={search}
          type="search"
          className="field"
          aria-label="Search the documents"
          placeholder="Kind, name or verdict"
          autoCapitalize="off"
          spellCheck={false}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={({ key }) => key === "Enter" && void goToFirst()}
        />
        <ol>
          {found?.first.map((entry) => (
            <li key={entry.offset}>
              <button onClick={() => go(entry)}>
                <span className="muted">{entry.kind}</span> <b>{entry.name}</b>{" "}
                <Phrases phrases={entry.phrases} />
              </button>
            </li>
          ))}
        </ol>
        <p className="small-print" role="status">
          {found &&
            (found.count > found.first.length
              ? `The first ${figure(found.first.length)} of ${figure(found.count)}: search to narrow them down.`
              : `${count(found.count, "document")}, under ${READER_INFO[reader].label}.`)}
        </p>
      </div>
    </Dialog>
  );
}
