import type { Lesson } from "../../learn/lesson.ts";
import { isEmbed, isLink, lessonLink, LINK_FAULTS, readLink } from "../../share/link.ts";
import { DEFAULT_VIEW, type Scene } from "../../share/scene.ts";
import { FIRST_VISIT } from "../firstVisit.ts";
import { open } from "../state/open.ts";
import { type PageState, showAlert, store } from "../state/store.ts";
import { drafts, flushDraft, flushDraftOnLeaving, noteDraft } from "./draft.ts";
import { clearLink, currentEntry, newDraftId, setEntry, storedEntry } from "./entry.ts";
import { reportFailedLoad } from "./loadLater.tsx";
import { workOffline } from "./offline.ts";

/** True while this module changes the page, which is then no change of the user's. */
let showing = false;
/** Counts arrivals, so that a slow link cannot open over a later one. */
let arrivals = 0;
let textBeforeLesson: string | undefined;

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
  const scene = { ...DEFAULT_VIEW, ...shown };
  setEntry({ ...currentEntry(), lesson: { id: lesson.id, step: lesson.steps.indexOf(shown) } });
  store.set({ veiled: shown.kind === "guess" });
  show(scene, name);
  if (!store.get().embed) noteDraft(scene, "soon");
}

/** Leaves the lesson for the user's own text, or where there is none, keeps the lesson's. */
export function leaveLesson(): void {
  flushDraft();
  const own = store.get().embed ? undefined : drafts.latest();
  const scene = own === undefined ? undefined : drafts.load(own);
  setEntry({ draft: own ?? newDraftId() }, "push", store.get().embed ? location.hash : "");
  store.set({ veiled: false });
  if (scene) show(scene, "your own text");
  else if (!store.get().embed) noteDraft(store.get(), "soon");
}

function show({ text, reader, format, answers, line }: Scene, name?: string): void {
  showing = true;
  try {
    open(text, { reader, format, answers, line, name });
  } finally {
    showing = false;
  }
}

function enterLesson(lesson: Lesson, step: number): void {
  const { text, version } = store.get();
  const isOwn = text !== "" && !lesson.steps.some((each) => each.text === text);
  textBeforeLesson = isOwn ? text : undefined;
  showStep(lesson, step, version > 0 ? "the lesson" : undefined);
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
  if (link?.kind === "scene" || lesson) {
    // Opened first so that the link can be undone back to it.
    if (isFirst && draft) show(draft);
    if (lesson) enterLesson(lesson, entry.lesson?.step ?? 0);
    if (link?.kind === "scene") show(link.scene, isFirst && !draft ? undefined : "the link");
    performance.measure("open-link", { start: started });
    return;
  }
  if (isFirst || !link) show(draft ?? { ...DEFAULT_VIEW, ...FIRST_VISIT });
  if (link?.kind === "fault") showAlert(LINK_FAULTS[link.fault]);
  else if (lessons.length > 0) showAlert("This link names no lesson. Learn lists them all.");
}

function loadLessons(): Promise<readonly Lesson[]> {
  return import("../../learn/index.ts").then(
    ({ LESSONS }) => LESSONS,
    () => (reportFailedLoad(), []),
  );
}

function keepUp(page: PageState, before: PageState): void {
  if (showing || page.embed || before.version === 0) return;
  const changed = page.version !== before.version;
  if (changed && page.changedBy === "open") {
    // A file or an example gets an entry of its own, so that Back returns to what was there.
    flushDraft();
    setEntry({ draft: newDraftId() }, "push");
    store.set({ veiled: false });
  } else if (changed && currentEntry().lesson && page.text === textBeforeLesson) {
    // Opening the lesson was undone.
    setEntry({ draft: currentEntry().draft });
    store.set({ veiled: false });
  }
  if (changed || page.answers !== before.answers) {
    clearLink();
    noteDraft(page, "soon");
  } else if (page.reader !== before.reader || page.format !== before.format) {
    if (!isLink(location.hash)) noteDraft(page, "soon");
  } else if (page.line !== before.line && !isLink(location.hash)) noteDraft(page, "on-leaving");
}
