import { applyPatch, writePatch } from "./patch.ts";
import type { Snapshot } from "./snapshot.ts";
import { readView, writeView } from "./view-options.ts";

const TEXT = "kyaml-playground:v1:text:";
const CHANGES = "kyaml-playground:v1:changes:";
const LATEST = "kyaml-playground:v1:latest";
const MOST_DRAFTS = 20;
/** Writing megabytes holds up typing, so only the changed part of a long text is written. */
const LONGEST_REWRITE = 100_000;

/**
 * A tab's drafts, one for each entry of its history, so that Back finds the text that was there.
 * An id is the time its entry was made.
 */
export class Drafts {
  readonly #storage: () => Storage;
  /** What storage had no room for still serves Back and Forward until the page is left. */
  readonly #unsaved = new Map<number, Snapshot>();

  /** Where storage is blocked, merely naming `sessionStorage` throws: hence a function. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  load(id: number): Snapshot | undefined {
    const unsaved = this.#unsaved.get(id);
    const text = this.#read(TEXT + id);
    if (unsaved || text === null) return unsaved;
    const [, options = "", patch = ""] =
      /^([^\n]*)\n(.*)$/s.exec(this.#read(CHANGES + id) ?? "") ?? [];
    return { text: applyPatch(text, patch), ...readView(options) };
  }

  /** The id of the user's own work that was saved last. */
  latest(): number | undefined {
    return Number(this.#read(LATEST)) || undefined;
  }

  /** Returns whether the draft will survive a reload. An exercise never becomes the latest. */
  save(id: number, snapshot: Snapshot, kind: "work" | "exercise"): boolean {
    this.#unsaved.set(id, snapshot);
    try {
      const storage = this.#storage();
      this.#withRoom(storage, id, () => write(storage, id, snapshot));
      if (kind === "work") storage.setItem(LATEST, String(id));
    } catch {
      return false;
    }
    this.#unsaved.delete(id);
    return true;
  }

  /** Older drafts make room, oldest first, but are put back if even that is not enough. */
  #withRoom(storage: Storage, id: number, attempt: () => void): void {
    const latest = this.latest();
    const others = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
      .filter((key) => key.startsWith(TEXT) && key !== TEXT + id)
      .map((key) => Number(key.slice(TEXT.length)))
      .sort((a, b) => Number(a === latest) - Number(b === latest) || a - b);
    const removed = new Map<string, string>();
    const remove = (other: number): void => {
      for (const key of [TEXT + other, CHANGES + other]) {
        removed.set(key, storage.getItem(key) ?? "");
        storage.removeItem(key);
      }
    };
    others.splice(0, others.length + 1 - MOST_DRAFTS).forEach(remove);
    for (;;) {
      try {
        return attempt();
      } catch (error) {
        const oldest = others.shift();
        if (oldest === undefined) {
          for (const [key, value] of removed) storage.setItem(key, value);
          throw error;
        }
        remove(oldest);
      }
    }
  }

  #read(key: string): string | null {
    try {
      return this.#storage().getItem(key);
    } catch {
      return null;
    }
  }
}

/** Whichever write fails, no patch is left beside a text that it was not made for. */
function write(storage: Storage, id: number, snapshot: Snapshot): void {
  const base = snapshot.text.length > LONGEST_REWRITE ? storage.getItem(TEXT + id) : null;
  let patch = base === null ? "" : writePatch(base, snapshot.text);
  if (base === null || patch.length > LONGEST_REWRITE) {
    storage.setItem(TEXT + id, snapshot.text);
    storage.removeItem(CHANGES + id);
    patch = "";
  }
  storage.setItem(CHANGES + id, `${writeView(snapshot)}\n${patch}`);
}
