const MOST_CHARACTERS = 4_000_000;

/** Remembers what was made of each text, and starts afresh when the texts add up to too much. */
export function recent<T extends object>(make: (text: string) => T): (text: string) => T {
  const made = new Map<string, T>();
  let characters = 0;
  return (text) => {
    let result = made.get(text);
    if (result) return result;
    if (characters > MOST_CHARACTERS) {
      made.clear();
      characters = 0;
    }
    made.set(text, (result = make(text)));
    characters += text.length + 100;
    return result;
  };
}
