import type { Lesson } from "../../learn/lesson.ts";
import { type LessonPlace, newDraft } from "../../share/draft-ref.ts";
import { Drafts } from "../../share/drafts.ts";
import { DEFAULT_VIEW, type Snapshot } from "../../share/snapshot.ts";
import { type Opening, Tab } from "../../share/tab.ts";
import { open } from "../actions/open.ts";
import { loadEditing } from "../editor/loadEditing.ts";
import { FIRST_VISIT } from "../firstVisit.ts";
import { reportFailedLoad, store } from "../state/store.ts";
import { browserHistory } from "./entry.ts";

export const drafts = new Drafts(() => {
  if (store.get().embed) throw new Error("An embed neither reads nor saves a draft.");
  return sessionStorage;
});

export const tab = new Tab({
  ...browserHistory,
  drafts,
  sample: { ...DEFAULT_VIEW, ...FIRST_VISIT },
  show,
  loadUndo: loadEditing,
  lessonStep,
});

/** Only the snapshot's own fields, of the page's state or a lesson's step. */
export function snapshotOf(from: Snapshot): Snapshot {
  const { text, values, helpers, reader, format, answers, line } = from;
  return { text, values, helpers, reader, format, answers, line };
}

export function show({ ref, snapshot, veiled = false }: Opening, name?: string): void {
  open(snapshot.text, { ...snapshot, draft: ref, name });
  if (ref.lesson) store.set({ veiled, pane: "source" });
}

/** A step that the lesson does not have is its first. */
export function openingOfStep(lesson: Lesson, index: number): Opening {
  const step = lesson.steps[index] ?? lesson.steps[0];
  const place = { id: lesson.id, step: lesson.steps.indexOf(step) };
  return {
    ref: { ...newDraft("lesson", lesson.title), lesson: place },
    snapshot: snapshotOf({ ...DEFAULT_VIEW, ...step }),
    veiled: step.kind === "guess",
  };
}

async function lessonStep({ id, step }: LessonPlace): Promise<Opening | undefined> {
  const lessons = await import("../../learn/index.ts").catch(reportFailedLoad);
  const lesson = lessons?.LESSONS.find((each) => each.id === id);
  return lesson && openingOfStep(lesson, step);
}
