import { type DraftRef, type LessonPlace, newDraft } from "./draft-ref.ts";
import type { Draft } from "./draft-storage.ts";
import type { Drafts } from "./drafts.ts";
import { isLink } from "./fragment.ts";
import { lessonLink, type LinkFault, readLink } from "./link.ts";
import { INPUTS, sameInputs, type Snapshot } from "./snapshot.ts";

/** What the page keeps in an entry of the browser's history. None of it is the user's text. */
export interface Entry {
  readonly draft: number;
  readonly lesson?: LessonPlace;
}

/** A text to put on the page. */
export interface Opening {
  readonly ref: DraftRef;
  readonly snapshot: Snapshot;
  /** Its results are hidden until the learner has guessed. */
  readonly veiled?: boolean;
}

/** Why an address did not open what it stands for. */
export type NotOpened = LinkFault | "no-such-lesson" | "not-kept";

/** What a tab needs of the browser and the page. */
export interface Host {
  readonly drafts: Drafts;
  readonly sample: Snapshot;
  /** What the history holds for the current entry, if the page has been here before. */
  entry(): Entry | undefined;
  fragment(): string;
  /** With no fragment, the address stays as it is. */
  setEntry(how: "push" | "replace", entry: Entry, fragment?: string): void;
  /** Opens a text, of which the tab must then be told. `name` has the page offer to undo it. */
  show(opening: Opening, name?: string): void;
  /** Settles once what `show` opens can be undone. */
  loadUndo(): Promise<unknown>;
  lessonStep(place: LessonPlace): Promise<Opening | undefined>;
}

interface Shown extends Opening {
  /** The text as it was opened, for as long as nothing has been typed in it. */
  readonly original: Snapshot | undefined;
}

/** Keeps a tab's drafts, its history and its address in step with the text on the page. */
export class Tab {
  readonly #host: Host;
  #shown: Shown | undefined;
  #isSaved = true;
  /** The draft that leaving the lessons goes back to. */
  #outsideLessons: number | undefined;
  /** Set while the browser is at another entry than the page. A newer arrival overtakes it. */
  #arrival: symbol | undefined;
  /** Set while the page is being brought to the browser's entry. */
  #isFollowing = false;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Whether the text on the page holds the user's typing. */
  get isEdited(): boolean {
    return this.#shown !== undefined && !this.#shown.original;
  }

  /** Hears of every change on the page. `isOriginal`: a new draft's text can be opened again. */
  update(ref: DraftRef, snapshot: Snapshot, isOriginal: boolean): void {
    const before = this.#shown;
    if (before?.ref === ref) {
      const original = before.original && sameInputs(before.original, snapshot);
      this.#shown = { ref, snapshot, original: original ? before.original : undefined };
      this.#isSaved = false;
      const isWork = !original || snapshot.answers !== before.snapshot.answers;
      if (isWork && !this.#arrival) this.#clearLink();
      return;
    }
    this.save();
    const edited = this.#host.drafts.load(ref.id)?.info.edited ?? !isOriginal;
    this.#shown = { ref, snapshot, original: edited ? undefined : snapshot };
    this.#isSaved = false;
    if (!ref.lesson) this.#outsideLessons = ref.id;
    if (this.#isFollowing) return;
    // The steps of a lesson share an entry, unless Back has typing to return to.
    const isNextStep = before?.original && ref.lesson && ref.lesson.id === before.ref.lesson?.id;
    const fragment = ref.lesson && !edited ? lessonLink(ref.lesson.id) : "";
    this.#host.setEntry(isNextStep && !this.#arrival ? "replace" : "push", entryOf(ref), fragment);
    this.#arrival = undefined;
  }

  /** Changes cost nothing until they are saved. */
  save(): void {
    if (this.#isSaved || !this.#shown) return;
    this.#isSaved = true;
    const { ref, snapshot } = this.#shown;
    const { id, origin, name } = ref;
    const size = INPUTS.reduce((sum, input) => sum + (snapshot[input]?.length ?? 0), 0);
    this.#host.drafts.save({ info: { id, origin, name, size, edited: this.isEdited }, snapshot });
    // A lesson or someone's link is a detour, and no work to come back to.
    if (!ref.lesson && (this.isEdited || origin !== "link")) this.#host.drafts.setLatest(id);
  }

  /** Goes back to a text of this tab. */
  reopen(id: number): void {
    this.save();
    const draft = this.#host.drafts.load(id);
    this.#host.show(draft ? openingOf(draft) : this.#sample());
  }

  leaveLessons(): void {
    this.reopen(this.#outsideLessons ?? this.#host.drafts.latest() ?? 0);
  }

  /** On loading, on Back and Forward, and when a link is put into the address bar. */
  async arrive(): Promise<NotOpened | undefined> {
    const host = this.#host;
    const [entry, fragment] = [host.entry(), host.fragment()];
    // A jump within the page is no new text.
    if (this.#shown && !entry && !isLink(fragment)) {
      this.#arrival = undefined;
      host.setEntry("replace", entryOf(this.#shown.ref));
      return undefined;
    }
    const arrival = (this.#arrival = Symbol());
    const linked = await this.#linked(fragment, entry);
    const earlier = this.#shown || entry ? undefined : host.drafts.load(host.drafts.latest() ?? 0);
    if (earlier && typeof linked === "object") await host.loadUndo();
    if (arrival !== this.#arrival) return undefined;
    this.#arrival = undefined;
    this.save();

    const kept = entry && host.drafts.load(entry.draft);
    // Opened first, so that a link can be undone back to it.
    if (earlier) this.#follow(openingOf(earlier));
    const isNewLesson = typeof linked === "object" && linked.ref.lesson && !kept?.info.edited;
    if (kept && !isNewLesson) {
      this.#follow(openingOf(kept, entry.lesson));
      if (kept.info.edited) this.#clearLink();
    } else if (typeof linked === "object") {
      const ref = { ...linked.ref, ...(entry && { id: entry.draft }) };
      const name = this.#shown && !entry ? `the ${ref.origin}` : undefined;
      this.#follow({ ...linked, ref }, name);
    } else if (!this.#shown || (entry && !linked)) this.#follow(this.#sample());
    // The entry of a link that failed stays blank, so that a reload tries the link again.
    if (typeof linked === "string" && !kept) return linked;
    if (this.#shown) host.setEntry("replace", entryOf(this.#shown.ref));
    return entry && !kept && !linked ? "not-kept" : undefined;
  }

  async #linked(fragment: string, entry?: Entry): Promise<Opening | NotOpened | undefined> {
    const link = await readLink(fragment);
    if (link?.kind === "snapshot") return { ref: newDraft("link"), snapshot: link.snapshot };
    if (link?.kind !== "lesson") return link?.fault;
    const place = { id: link.lesson, step: entry?.lesson?.step ?? 0 };
    return (await this.#host.lessonStep(place)) ?? "no-such-lesson";
  }

  #follow(opening: Opening, name?: string): void {
    this.#isFollowing = true;
    try {
      this.#host.show(opening, name);
    } finally {
      this.#isFollowing = false;
    }
  }

  /** The address no longer stands for what is on the page. */
  #clearLink(): void {
    if (!this.#shown || !isLink(this.#host.fragment())) return;
    this.#host.setEntry("replace", entryOf(this.#shown.ref), "");
  }

  #sample(): Opening {
    return { ref: newDraft("sample"), snapshot: this.#host.sample };
  }
}

const entryOf = ({ id, lesson }: DraftRef): Entry => ({ draft: id, ...(lesson && { lesson }) });

function openingOf({ info: { id, origin, name }, snapshot }: Draft, lesson?: LessonPlace): Opening {
  return { ref: { id, origin, name, ...(lesson && { lesson }) }, snapshot };
}
