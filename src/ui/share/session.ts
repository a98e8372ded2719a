import type { Lesson } from "../../learn/lesson.ts";
import { isEmbed, isLink, lessonLink, LINK_FAULTS, readLink } from "../../share/link.ts";
import { DEFAULT_VIEW, type Snapshot } from "../../share/snapshot.ts";
import { loadEditing } from "../editor/loadEditing.ts";
import { FIRST_VISIT } from "../firstVisit.ts";
import { open } from "../actions/open.ts";
import { type PageState, showNotOpened, store } from "../state/store.ts";
import { drafts, flushDraft, flushDraftOnLeaving, noteDraft } from "./draft.ts";
import { clearLink, currentEntry, newDraftId, setEntry, storedEntry } from "./entry.ts";
import { reportFailedLoad } from "./loadLater.tsx";
import { workOffline } from "./offline.ts";

const START: Snapshot = { ...DEFAULT_VIEW, ...FIRST_VISIT };

/** True while this module changes the page, which is then no change of the user's. */
let showing = false;
/** Counts arrivals, so that a slow link cannot open over a later one. */
let arrivals = 0;
let outsideLessons: Snapshot | undefined;

/** Opens what the address or the tab holds, and from then on keeps drafts and history. */
export async function startUp(): Promise<void> {
  store.set({ embed: isEmbed(location.hash) });
  addEventListener("popstate", () => void arrive());
  flushDraftOnLeaving();
  store.subscribe(keepUp);
  await arrive();
  if (!store.get().embed) workOffline();
}

export function startLesson(lesson: Lesson): void {
  flushDraft();
  setEntry({ draft: newDraftId() }, "push", lessonLink(lesson.id));
  enterLesson(lesson, 0);
}

export function showStep(lesson: Lesson, step: number, name?: string): void {
  const shown = lesson.steps[step] ?? lesson.steps[0];
  const snapshot = { ...DEFAULT_VIEW, ...shown };
  setEntry({ ...currentEntry(), lesson: { id: lesson.id, step: lesson.steps.indexOf(shown) } });
  store.set({ veiled: shown.kind === "guess", pane: "source" });
  show(snapshot, name);
  if (!store.get().embed) noteDraft(snapshot, "soon");
}

/** Goes back to what was on the page before the lessons. */
export function leaveLesson(): void {
  flushDraft();
  const { embed } = store.get();
  const snapshot =
    outsideLessons ?? (embed ? undefined : drafts.load(drafts.latest() ?? 0)) ?? START;
  setEntry({ draft: newDraftId() }, "push", embed ? location.hash : "");
  store.set({ veiled: false });
  show(snapshot);
  if (!embed) noteDraft(snapshot, "soon");
}

function show({ text, reader, format, answers, line }: Snapshot, name?: string): void {
  showing = true;
  try {
    open(text, { reader, format, answers, line, name });
  } finally {
    showing = false;
  }
}

function enterLesson(lesson: Lesson, step: number): void {
  showStep(lesson, step, store.get().text === outsideLessons?.text ? "the lesson" : undefined);
}

/** On loading, on Back and Forward, and when a link is put into the address bar. */
async function arrive(): Promise<void> {
  const arrival = ++arrivals;
  const started = performance.now();
  const { hash } = location;
  const isFirst = store.get().version === 0;
  const embed = isEmbed(hash);
  const stored = storedEntry();
  flushDraft();
  // A jump within the page is no new text.
  if (!isFirst && !stored && !isLink(hash)) return setEntry(currentEntry());

  const link = await readLink(hash);
  const lessons = link?.kind === "lesson" ? await loadLessons() : [];
  if (arrival !== arrivals) return;
  flushDraft();
  const earlier = embed ? undefined : drafts.latest();
  const entry = stored ?? { draft: (link ? undefined : earlier) ?? newDraftId() };
  setEntry(link ? { draft: entry.draft } : entry);
  store.set({ embed, veiled: false, ...(!isFirst && { notice: undefined }) });

  const draft = embed ? undefined : drafts.load((link ? earlier : entry.draft) ?? 0);
  const lesson = link?.kind === "lesson" && lessons.find(({ id }) => id === link.lesson);
  if (link?.kind === "snapshot" || lesson) {
    // Opened first so that the link can be undone back to it.
    if (isFirst && draft) {
      await loadEditing();
      show(draft);
    }
    if (lesson) enterLesson(lesson, entry.lesson?.step ?? 0);
    if (link?.kind === "snapshot") show(link.snapshot, isFirst && !draft ? undefined : "the link");
    performance.measure("open-link", { start: started });
    return;
  }
  if (isFirst || !link) show(draft ?? START);
  if (link?.kind === "fault") showNotOpened(LINK_FAULTS[link.fault]);
  else if (lessons.length > 0) showNotOpened("This link names no lesson. Learn lists them all.");
}

function loadLessons(): Promise<readonly Lesson[]> {
  return import("../../learn/index.ts").then(
    ({ LESSONS }) => LESSONS,
    () => (reportFailedLoad(), []),
  );
}

/** Follows the user's changes with the draft, the address and the history. */
function keepUp(page: PageState, before: PageState): void {
  const isNewText = page.version !== before.version;
  const isWork = isNewText || page.answers !== before.answers;
  const isNewView = page.reader !== before.reader || page.format !== before.format;
  if (!isWork && !isNewView && page.line === before.line) return;
  if (!showing && !page.embed) {
    if (isNewText) followText(page);
    if (isWork) clearLink();
    if (!isLink(location.hash)) noteDraft(page, isWork || isNewView ? "soon" : "on-leaving");
  }
  if (!currentEntry().lesson) outsideLessons = page;
}

function followText({ changedBy, text }: PageState): void {
  const { draft, lesson } = currentEntry();
  if (changedBy === "open") {
    // A file or an example gets an entry of its own, so that Back returns to what was there.
    flushDraft();
    setEntry({ draft: newDraftId() }, "push");
  } else if (lesson && text !== "" && text === outsideLessons?.text) {
    // Opening the lesson was undone.
    setEntry({ draft });
  } else return;
  store.set({ veiled: false });
}
