import type { Lesson } from "../../learn/lesson.ts";
import { isEmbed } from "../../share/fragment.ts";
import { LINK_FAULTS } from "../../share/link.ts";
import { sameInputs } from "../../share/snapshot.ts";
import type { NotOpened } from "../../share/tab.ts";
import { type PageState, showNotOpened, showOffer, store } from "../state/store.ts";
import { listTexts, saveNow, saveOnLeaving, saveSoon } from "./autosave.ts";
import { takeFromEmbed } from "./fullPage.ts";
import { workOffline } from "./offline.ts";
import { openingOfStep, show, snapshotOf, tab } from "./tab.ts";

const NOT_OPENED: Readonly<Record<NotOpened, string>> = {
  ...LINK_FAULTS,
  "no-such-lesson": "This link names no lesson. Learn lists them all.",
  "not-kept": "The text that was here is no longer kept in this tab, so this is the sample.",
};

/** The text of the lesson's step, as it was opened. */
let stepText = "";

/** Opens what the address or the tab holds, and from then on keeps drafts and history. */
export async function startUp(): Promise<void> {
  addEventListener("popstate", () => void arrive());
  // Since this page was frozen, a later one in the same tab may have changed its draft.
  addEventListener("pageshow", ({ persisted }) => void (persisted && arrive()));
  saveOnLeaving();
  store.subscribe(follow);
  await arrive();
  takeFromEmbed();
  if (!store.get().embed) workOffline();
}

export function startLesson(lesson: Lesson): void {
  const name = store.get().draft.lesson ? undefined : "the lesson";
  pointingToOwnText(() => show(openingOfStep(lesson, 0), name));
}

export function showStep(lesson: Lesson, step: number): void {
  pointingToOwnText(() => show(openingOfStep(lesson, step)));
}

/** Goes back to what was on the page before the lessons. */
export function leaveLesson(): void {
  pointingToOwnText(() => tab.leaveLessons());
}

/** Moves on from a lesson's step. An attempt at the exercise is kept too, but without a word. */
function pointingToOwnText(moveOn: () => void): void {
  const { draft, text } = store.get();
  const given = new Set(stepText.split("\n"));
  const lines = draft.lesson && tab.isEdited && text !== "" ? text.split("\n") : [];
  const added = lines.filter((line) => !given.has(line)).length;
  moveOn();
  if (added <= Math.min(lines.length / 2, given.size / 2)) return;
  showOffer("What you typed is kept in Your texts.", {
    label: "Open it",
    run: () => tab.reopen(draft.id),
  });
}

async function arrive(): Promise<void> {
  const started = performance.now();
  tab.save();
  store.set({ embed: isEmbed(location.hash), notice: undefined });
  const notOpened = await tab.arrive();
  // A lesson that failed to load has had its own alert.
  if (notOpened && store.get().notice?.kind !== "alert") showNotOpened(NOT_OPENED[notOpened]);
  if (store.get().draft.origin === "link") performance.measure("open-link", { start: started });
  if (tab.isEdited) saveNow();
}

function follow(page: PageState, before: PageState): void {
  const isAnotherDraft = page.draft !== before.draft;
  const isWorthSaving =
    isAnotherDraft ||
    !sameInputs(page, before) ||
    page.answers !== before.answers ||
    page.reader !== before.reader ||
    page.format !== before.format;
  if (!isWorthSaving && page.line === before.line) return;
  const isOriginal = page.changedBy === "open" && page.draft.origin !== "embed";
  tab.update(page.draft, snapshotOf(page), isOriginal);
  if (isWorthSaving) saveSoon();
  if (!isAnotherDraft) return;
  if (page.draft.lesson) stepText = tab.isEdited ? "" : page.text;
  if (page.veiled) store.set({ veiled: false });
  listTexts();
}
