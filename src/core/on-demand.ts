/** Code that is imported when it is first needed, for callers that cannot wait for it. */
export class OnDemand<Module> {
  /** Absent until it has been loaded. */
  value?: Module;
  readonly #import: () => Promise<Module>;

  constructor(importModule: () => Promise<Module>, loaded?: Module) {
    this.#import = importModule;
    this.value = loaded;
  }

  get isMissing(): boolean {
    return this.value === undefined;
  }

  /** A promise for as long as it is missing. */
  load(): Promise<unknown> | undefined {
    return this.isMissing ? this.#import().then((module) => (this.value = module)) : undefined;
  }
}
