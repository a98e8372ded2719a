import { type ReactNode, useState } from "react";
import type { Draft, DraftInfo } from "../../share/draft-storage.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Status } from "../controls/Status.tsx";
import { usePage } from "../state/store.ts";
import { count } from "../wording.ts";
import { downloadDraft, saveNow, useTexts } from "./autosave.ts";
import { drafts, tab } from "./tab.ts";
import "./share.css";

const PREVIEW_CHARACTERS = 240;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

function titleOf({ origin, name, edited }: DraftInfo): string {
  if (origin === "sample") return "Typed here";
  if (origin === "embed") return "Typed in an embed";
  const title = { file: name, link: "From a link", example: name, lesson: `Lesson: ${name}` };
  return edited ? `${title[origin]}, edited` : title[origin];
}

/** Discarded texts stay in the list until it closes, so that a slip can be taken back. */
export function TextsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const texts = useTexts();
  const embed = usePage((page) => page.embed);
  const shown = usePage((page) => page.draft.id);
  const [listed] = useState(() => texts.flatMap(({ id }) => drafts.load(id) ?? []));
  return (
    <Dialog title="Your texts" onClose={onClose}>
      <p className="muted">
        {embed
          ? "An embed keeps these only until its page is left."
          : "Kept in this tab, through a reload, until the tab is closed."}
      </p>
      <ul className="texts">
        {listed.map((draft) => {
          const now = texts.find(({ id }) => id === draft.info.id);
          const state = !now ? "discarded" : now.id === shown ? "shown" : "kept";
          return (
            <Row
              key={draft.info.id}
              draft={draft}
              state={state}
              atRisk={now?.atRisk ?? false}
              onClose={onClose}
            />
          );
        })}
      </ul>
    </Dialog>
  );
}

interface RowProps {
  readonly draft: Draft;
  readonly state: "shown" | "kept" | "discarded";
  readonly atRisk: boolean;
  readonly onClose: () => void;
}

function Row({ draft, state, atRisk, onClose }: RowProps): ReactNode {
  const { info, snapshot } = draft;
  const title = titleOf(info);
  const text = snapshot.text || snapshot.values || snapshot.helpers || "";

  function open(): void {
    onClose();
    if (state === "kept") tab.reopen(info.id);
  }

  function toggle(): void {
    if (state === "discarded") drafts.save(draft);
    else drafts.discard(info.id);
    saveNow();
  }

  return (
    <li data-state={state}>
      <button className="texts-open" disabled={state === "discarded"} onClick={open}>
        <strong>{title}</strong>{" "}
        <span className="muted">
          {TIME.format(info.id)} · {count(info.size, "character")}
        </span>{" "}
        <code>{text.slice(0, PREVIEW_CHARACTERS).replace(/\s+/g, " ")}</code>
      </button>
      <div className="actions">
        {atRisk && <Status tone="warning">Not saved</Status>}
        {atRisk && (
          <button className="button small" onClick={() => downloadDraft(info.id)}>
            Download
          </button>
        )}
        {state === "shown" ? (
          <span className="muted">On the page</span>
        ) : (
          <button className="button small quiet" onClick={toggle}>
            {state === "discarded" ? "Put back" : "Discard"}
            <span className="visually-hidden"> {title}</span>
          </button>
        )}
      </div>
    </li>
  );
}
