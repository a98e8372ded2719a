/** What was made of each file, for as long as its text stays the same. */
export class FileCache<T> {
  readonly #make: (file: string, text: string) => T;
  readonly #made = new Map<string, { readonly text: string; readonly result: T }[]>();

  constructor(make: (file: string, text: string) => T) {
    this.#make = make;
  }

  get(file: string, text: string): T {
    const versions = this.#made.get(file) ?? [];
    const version = versions.find((each) => each.text === text) ?? {
      text,
      result: this.#make(file, text),
    };
    // Two versions, so that trying out a fix does not push out the real text.
    this.#made.set(file, [version, ...versions.filter((each) => each !== version).slice(0, 1)]);
    return version.result;
  }
}
