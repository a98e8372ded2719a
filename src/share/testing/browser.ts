import { newDraft } from "../draft-ref.ts";
import { Drafts } from "../drafts.ts";
import { DEFAULT_VIEW, type Snapshot } from "../snapshot.ts";
import { type Entry, type NotOpened, type Opening, Tab } from "../tab.ts";

export const snapshotOf = (text: string): Snapshot => ({ ...DEFAULT_VIEW, text });

export const lessonStep = (id: string, step: number): Opening => ({
  ref: { ...newDraft("lesson", id), lesson: { id, step } },
  snapshot: snapshotOf(`${id}, step ${step}`),
});

/** A browser's tab with the page in it: a history, a storage, and an editor that can undo. */
export class Browser {
  entries: { state?: Entry; fragment: string }[] = [{ fragment: "" }];
  at = 0;
  tab!: Tab;
  drafts!: Drafts;
  page!: Opening;
  undone: Opening[] = [];
  done: Opening[] = [];
  notOpened: NotOpened | undefined;
  readonly storage: () => Storage;

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Leaves the page, and starts it afresh at the current entry. */
  async load() {
    this.tab?.save();
    [this.done, this.undone, this.page] = [[], [], undefined!];
    this.drafts = new Drafts(this.storage);
    this.tab = new Tab({
      drafts: this.drafts,
      sample: snapshotOf("sample"),
      entry: () => this.entries[this.at].state,
      fragment: () => this.entries[this.at].fragment,
      setEntry: (how, state, fragment = this.entries[this.at].fragment) => {
        if (how === "push") this.entries.length = ++this.at;
        this.entries[this.at] = { state: structuredClone(state), fragment };
      },
      show: (opening) => this.open(opening),
      loadUndo: async () => {},
      lessonStep: async ({ id, step }) => lessonStep(id, step),
    });
    this.notOpened = await this.tab.arrive();
    return this;
  }

  open(opening: Opening) {
    if (this.page) this.done.push(this.page);
    this.undone = [];
    this.#put(opening, true);
  }

  change(change: Partial<Snapshot>) {
    this.done.push(this.page);
    this.undone = [];
    this.#put({ ref: this.page.ref, snapshot: { ...this.page.snapshot, ...change } }, false);
  }

  undo(from = this.done, to = this.undone) {
    const other = from.pop();
    if (!other) return;
    to.push(this.page);
    this.#put(other, false);
  }

  redo() {
    this.undo(this.undone, this.done);
  }

  async go(by: number) {
    if (!this.entries[this.at + by]) return;
    this.at += by;
    this.notOpened = await this.tab.arrive();
  }

  async visit(fragment: string, how: "in place" | "afresh" = "in place") {
    this.entries.length = ++this.at;
    this.entries[this.at] = { fragment };
    if (how === "afresh") await this.load();
    else this.notOpened = await this.tab.arrive();
  }

  #put(opening: Opening, isOriginal: boolean) {
    this.page = opening;
    this.tab.update(opening.ref, opening.snapshot, isOriginal);
  }
}
