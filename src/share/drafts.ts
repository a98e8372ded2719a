import {
  type Draft,
  type DraftInfo,
  keysOf,
  LATEST_KEY,
  readDraft,
  readInfo,
  storedIds,
  writeDraft,
} from "./draft-storage.ts";

/** As many as the entries that Chromium keeps in a tab's history. */
const MOST_UNEDITED = 50;
/** Characters of unedited text that are held in memory, beyond the newest. */
const MOST_HELD = 32 * 1024 * 1024;

/**
 * A tab's texts. Those that nobody has edited can be opened again, and give way when room is
 * short. An edited one goes only when the user discards it.
 */
export class Drafts {
  readonly #storage: () => Storage;
  /** What storage has no room for is still here until the page is left. */
  readonly #held = new Map<number, Draft>();

  /** Where storage is blocked, merely naming `sessionStorage` throws: hence a function. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  load(id: number): Draft | undefined {
    return this.#held.get(id) ?? this.#use((storage) => readDraft(storage, id));
  }

  /** The newest first. */
  list(): DraftInfo[] {
    const stored = this.#use(storedInfos)?.filter(({ id }) => !this.#held.has(id)) ?? [];
    const held = Array.from(this.#held.values(), ({ info }) => info);
    return [...stored, ...held].sort((a, b) => b.id - a.id);
  }

  /** Whether a reload would lose some of the typing in a draft. */
  isAtRisk(id: number): boolean {
    const info = this.#held.get(id)?.info;
    return info !== undefined && info.edited && info.size > 0;
  }

  /** The id of the draft that a fresh visit in this tab opens. */
  latest(): number | undefined {
    return Number(this.#use((storage) => storage.getItem(LATEST_KEY))) || undefined;
  }

  setLatest(id: number): void {
    this.#use((storage) => storage.setItem(LATEST_KEY, String(id)));
  }

  save(draft: Draft): void {
    this.#held.set(draft.info.id, draft);
    if (this.#use((storage) => this.#store(storage, draft))) this.#held.delete(draft.info.id);
    let [count, size] = [0, 0];
    for (const other of this.list()) {
      if (other.edited || other.id === draft.info.id) continue;
      if (this.#held.has(other.id)) size += other.size;
      const isTooMuch = this.#held.has(other.id) && size > MOST_HELD;
      if (++count >= MOST_UNEDITED || isTooMuch) this.#remove(other.id);
    }
  }

  /** The room that this frees goes to the drafts that had none. */
  discard(id: number): void {
    this.#remove(id);
    for (const draft of this.#held.values()) if (draft.info.edited) this.save(draft);
  }

  /** Unedited drafts make room, the largest first, but stay if even that is not enough. */
  #store(storage: Storage, draft: Draft): boolean {
    const write = (): boolean => this.#use(() => (writeDraft(storage, draft), true)) ?? false;
    const isNew = !storedIds(storage).includes(draft.info.id);
    if (write()) return true;
    const moved: Draft[] = [];
    const spare = storedInfos(storage).filter(({ id, edited }) => !edited && id !== draft.info.id);
    for (const { id } of spare.sort((a, b) => b.size - a.size)) {
      const other = this.load(id);
      if (other) moved.push(other);
      removeFrom(storage, id);
      if (!write()) continue;
      for (const each of moved) this.#held.set(each.info.id, each);
      return true;
    }
    if (isNew) removeFrom(storage, draft.info.id);
    for (const each of moved) {
      if (!this.#use(() => (writeDraft(storage, each), true))) this.#held.set(each.info.id, each);
    }
    return false;
  }

  #remove(id: number): void {
    this.#held.delete(id);
    this.#use((storage) => removeFrom(storage, id));
  }

  /** Undefined where storage is blocked or full. */
  #use<T>(act: (storage: Storage) => T): T | undefined {
    try {
      return act(this.#storage());
    } catch {
      return undefined;
    }
  }
}

const storedInfos = (storage: Storage): DraftInfo[] =>
  storedIds(storage).map((id) => readInfo(storage, id));

function removeFrom(storage: Storage, id: number): void {
  for (const key of keysOf(id)) storage.removeItem(key);
}
