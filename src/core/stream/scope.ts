import { LIMITS } from "../limits.ts";
import type { Reader } from "../readers/types.ts";
import { decideRole, type FileContext } from "../role/index.ts";
import {
  catalogueType,
  contentOf,
  stringAt,
  type CustomType,
  type CustomTypeLookup,
  lookupIn,
} from "../schema/index.ts";
import type { DocumentText } from "./document-text.ts";

/** What comes from outside a text. */
export interface StreamInputs {
  /** The user's own field types. A CRD in the text comes first, and the catalogue last. */
  readonly schemas?: readonly CustomType[];
  readonly file?: FileContext;
  readonly chosen?: Reader;
  readonly ignoredRules?: readonly string[];
}

const lookups = new WeakMap<readonly CustomType[], CustomTypeLookup>();

/** Built once for a list of schemas, however many texts are read with it. */
function cachedLookup(schemas: readonly CustomType[]): CustomTypeLookup {
  let lookup = lookups.get(schemas);
  if (!lookup) lookups.set(schemas, (lookup = lookupIn(schemas)));
  return lookup;
}

/** What a document may need to know about the rest of its stream, worked out when first asked. */
export class Scope {
  readonly inputs: StreamInputs;
  readonly #texts: readonly DocumentText[];
  #ownTypes?: CustomTypeLookup;
  #hasManifests?: boolean;
  #anchors?: Set<string>;
  #overAliasLimit?: Set<DocumentText>;

  constructor(texts: readonly DocumentText[], inputs: StreamInputs) {
    this.#texts = texts;
    this.inputs = inputs;
  }

  customType(apiVersion: string, kind: string): CustomType | undefined {
    const { schemas } = this.inputs;
    this.#ownTypes ??= lookupIn(this.#texts.flatMap(({ customTypes }) => customTypes));
    return (
      this.#ownTypes(apiVersion, kind) ??
      (schemas && cachedLookup(schemas)(apiVersion, kind)) ??
      catalogueType(apiVersion, kind)
    );
  }

  hasManifests(): boolean {
    return (this.#hasManifests ??= this.#texts.some((source) => {
      const root = source.text.includes("apiVersion") && source.parsed.root;
      if (!root || !["apiVersion", "kind"].every((name) => stringAt(contentOf(root), name)))
        return false;
      const lookup: CustomTypeLookup = (apiVersion, kind) => this.customType(apiVersion, kind);
      return decideRole(source.parsed, lookup, {}).role !== "other-tool";
    }));
  }

  /** Comments above the first `---` are no document. */
  followsDocument(text: DocumentText): boolean {
    const [first, second] = this.#texts;
    if (!first || text === first) return false;
    return text !== second || first.text.startsWith("---") || first.parsed.root !== undefined;
  }

  definesAnchor(name: string): boolean {
    this.#anchors ??= new Set(this.#texts.flatMap(({ text }) => text.match(/&[\w-]+/g) ?? []));
    return this.#anchors.has(`&${name}`);
  }

  /** The cap on aliases is for the whole text, or many small documents could each use all of it. */
  isOverAliasLimit(source: DocumentText): boolean {
    if (!this.#overAliasLimit) {
      this.#overAliasLimit = new Set();
      let [values, characters] = [0, 0];
      for (const each of this.#texts) {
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
