import type { Scene } from "./scene.ts";
import { readView, writeView } from "./view-options.ts";

const DRAFT = "kyaml-playground:v1:draft:";
const LATEST = "kyaml-playground:v1:latest";
const MOST_DRAFTS = 20;

/**
 * A tab's drafts, one for each entry of its history, so that Back finds the text that was there.
 * An id is the time its entry was made. A draft is its link options, a line feed, and its text.
 */
export class Drafts {
  readonly #storage: () => Storage;
  /** What storage had no room for still serves Back and Forward until the page is left. */
  readonly #unsaved = new Map<number, Scene>();

  /** Where storage is blocked, merely naming `sessionStorage` throws: hence a function. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  load(id: number): Scene | undefined {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return unsaved;
    const stored = this.#read(DRAFT + id);
    const headEnd = stored.indexOf("\n");
    if (headEnd < 0) return undefined;
    return { text: stored.slice(headEnd + 1), ...readView(stored.slice(0, headEnd)) };
  }

  /** The id of the user's own work that was saved last. */
  latest(): number | undefined {
    return Number(this.#read(LATEST)) || undefined;
  }

  /** Returns whether the draft will survive a reload. An exercise never becomes the latest. */
  save(id: number, scene: Scene, kind: "work" | "exercise"): boolean {
    this.#unsaved.set(id, scene);
    try {
      const storage = this.#storage();
      this.#write(storage, id, `${writeView(scene)}\n${scene.text}`);
      if (kind === "work") storage.setItem(LATEST, String(id));
    } catch {
      return false;
    }
    this.#unsaved.delete(id);
    return true;
  }

  /** Older drafts make room, oldest first, but are put back if even that is not enough. */
  #write(storage: Storage, id: number, draft: string): void {
    const others = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
      .filter((key) => key.startsWith(DRAFT) && key !== DRAFT + id)
      .sort();
    const latest = DRAFT + this.latest();
    others.sort((a, b) => Number(a === latest) - Number(b === latest));
    for (const key of others.splice(0, others.length + 1 - MOST_DRAFTS)) storage.removeItem(key);

    const removed = new Map<string, string>();
    for (;;) {
      try {
        return storage.setItem(DRAFT + id, draft);
      } catch (error) {
        const oldest = others.shift();
        if (oldest === undefined) {
          for (const [key, value] of removed) storage.setItem(key, value);
          throw error;
        }
        removed.set(oldest, storage.getItem(oldest) ?? "");
        storage.removeItem(oldest);
      }
    }
  }

  #read(key: string): string {
    try {
      return this.#storage().getItem(key) ?? "";
    } catch {
      return "";
    }
  }
}
