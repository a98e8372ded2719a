import { type MouseEvent, type ReactNode, useState } from "react";
import { LESSONS } from "../../learn/index.ts";
import type { Lesson } from "../../learn/lesson.ts";
import { lessonLink } from "../../share/link.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { pageAddress } from "../share/entry.ts";
import { startLesson } from "../share/session.ts";
import { ValueTable } from "./ValueTable.tsx";
import "./learn.css";

export function LearnDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [showsTable, setShowsTable] = useState(false);
  if (showsTable) return <ValueTable onClose={onClose} />;

  function start(event: MouseEvent, lesson: Lesson): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onClose();
    startLesson(lesson);
  }

  return (
    <Dialog title="Learn" onClose={onClose}>
      <p className="muted">
        Guess what gets stored, see it, then fix it. Each takes a minute or two, and your own text
        is kept.
      </p>
      <ol className="choices numbered">
        {LESSONS.map((lesson) => (
          <li key={lesson.id}>
            <a
              href={pageAddress() + lessonLink(lesson.id)}
              onClick={(event) => start(event, lesson)}
            >
              <strong>{lesson.title}</strong> <span className="muted">{lesson.teaser}</span>
            </a>
          </li>
        ))}
      </ol>
      <div className="actions">
        <button className="button" onClick={() => setShowsTable(true)}>
          Value table
        </button>
        <span className="muted">Type any value and see it under every reader.</span>
      </div>
    </Dialog>
  );
}
