import { LIMITS } from "../limits.ts";
import type { FileContext } from "../role/index.ts";
import type { CustomType } from "../schema/index.ts";
import type { Source } from "./source.ts";

const keyOf = (apiVersion: string, kind: string): string => `${apiVersion}\n${kind}`;

/** What a document may need to know about the rest of its stream, worked out when first asked. */
export class Scope {
  readonly file?: FileContext;
  readonly #sources: readonly Source[];
  readonly #outsideTypes: readonly CustomType[];
  #types?: Map<string, CustomType>;
  #hasManifests?: boolean;
  #anchors?: Set<string>;
  #overAliasLimit?: Set<Source>;

  constructor(sources: readonly Source[], outsideTypes: readonly CustomType[], file?: FileContext) {
    this.file = file;
    this.#sources = sources;
    this.#outsideTypes = outsideTypes;
  }

  customType(apiVersion: string, kind: string): CustomType | undefined {
    this.#types ??= new Map(
      this.#outsideTypes
        .concat(this.#sources.flatMap((source) => source.customTypes))
        .map((type) => [keyOf(type.apiVersion, type.kind), type]),
    );
    return this.#types.get(keyOf(apiVersion, kind));
  }

  /** By the text alone, so that no other document need be parsed. */
  hasManifests(): boolean {
    return (this.#hasManifests ??= this.#sources.some(
      ({ text }) => /^(?: {2})?"?apiVersion"?:/m.test(text) && /^(?: {2})?"?kind"?:/m.test(text),
    ));
  }

  definesAnchor(name: string): boolean {
    this.#anchors ??= new Set(this.#sources.flatMap(({ text }) => text.match(/&[\w-]+/g) ?? []));
    return this.#anchors.has(`&${name}`);
  }

  /** The cap on aliases is for the whole text, or many small documents could each use all of it. */
  isOverAliasLimit(source: Source): boolean {
    if (!this.#overAliasLimit) {
      this.#overAliasLimit = new Set();
      let [values, characters] = [0, 0];
      for (const each of this.#sources) {
        if (!each.text.includes("&") || !each.text.includes("*")) continue;
        values += each.parsed.expansion.values;
        characters += each.parsed.expansion.characters;
        if (values > LIMITS.aliasValues || characters > LIMITS.aliasCharacters)
          this.#overAliasLimit.add(each);
      }
    }
    return this.#overAliasLimit.has(source);
  }
}
