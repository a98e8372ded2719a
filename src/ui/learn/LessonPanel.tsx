import { type ReactNode, useEffect, useRef } from "react";
import { LESSONS } from "../../learn/index.ts";
import type { Step } from "../../learn/lesson.ts";
import { lessonLink } from "../../share/link.ts";
import { copy } from "../controls/copy.ts";
import { type LessonPlace, pageAddress } from "../share/entry.ts";
import { showStep, startLesson } from "../share/session.ts";
import type { PaneName } from "../state/result.ts";
import { store } from "../state/store.ts";
import { Fix } from "./Fix.tsx";
import { Guess } from "./Guess.tsx";
import { Look } from "./Look.tsx";
import "./learn.css";

interface Props {
  readonly place: LessonPlace;
  readonly onClose: () => void;
}

/** Where there is room for one pane: the one that the step speaks of. */
const paneFor = ({ kind, format }: Step): PaneName =>
  kind !== "look" ? "source" : format ? "converted" : "stored";

export function LessonPanel({ place, onClose }: Props): ReactNode {
  const index = LESSONS.findIndex(({ id }) => id === place.id);
  const lesson = LESSONS[index];
  const step = lesson?.steps[place.step];
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here may be gone. A page that only embeds the lesson keeps its own focus.
  useEffect(() => {
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
    if (step) store.set({ pane: paneFor(step) });
    // In the next frame the editor scrolls the page to its line, and the question out of view.
    requestAnimationFrame(() => scrollTo(0, 0));
  }, [place, step]);

  if (!lesson || !step) return null;
  const following = LESSONS[index + 1];
  const onward =
    place.step + 1 < lesson.steps.length
      ? { label: "Next", go: () => showStep(lesson, place.step + 1) }
      : following
        ? { label: "Next lesson", go: () => startLesson(following) }
        : { label: "Finish", go: onClose };
  const next = (done: boolean): ReactNode => (
    <button className={done ? "button primary" : "button"} onClick={onward.go}>
      {done ? onward.label : "Skip"}
    </button>
  );
  const restart = (): void => showStep(lesson, place.step);
  const key = `${lesson.id} ${place.step}`;

  return (
    <section className="lesson card" aria-label="Lesson">
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {lesson.title}{" "}
          <span className="muted">
            Lesson {index + 1}, step {place.step + 1} of {lesson.steps.length}
          </span>
        </h2>
        <div className="actions">
          {place.step > 0 && (
            <button className="button small" onClick={() => showStep(lesson, place.step - 1)}>
              Previous
            </button>
          )}
          <button
            className="button small"
            onClick={() => void copy(pageAddress() + lessonLink(lesson.id), "the lesson's link")}
          >
            Copy lesson link
          </button>
          <button className="button small" onClick={onClose}>
            Leave lesson
          </button>
        </div>
      </header>
      {step.kind === "guess" && <Guess key={key} step={step} {...{ next, restart }} />}
      {step.kind === "look" && <Look key={key} step={step} {...{ next, restart }} />}
      {step.kind === "fix" && <Fix key={key} step={step} {...{ next, restart }} />}
    </section>
  );
}
