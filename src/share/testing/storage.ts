/** Storage with room for this many characters of values. */
export function storageOf(room: number) {
  const items = new Map<string, string>();
  const storage: Storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
    setItem(key, value) {
      let used = value.length;
      for (const [other, { length }] of items) if (other !== key) used += length;
      if (used > room) throw new Error("full");
      items.set(key, value);
    },
  };
  return () => storage;
}

export function blockedStorage(): Storage {
  throw new Error("blocked");
}
