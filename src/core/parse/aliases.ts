import { LIMITS } from "../limits.ts";
import type { Span } from "../text/span.ts";
import { refuse, Refusal, tooDeep } from "./refusal.ts";
import type { ContentNode } from "./tree.ts";

interface Anchored {
  readonly node: ContentNode;
  /** What the node amounts to with its own aliases expanded. */
  readonly values: number;
  readonly characters: number;
  readonly levels: number;
}

/** Resolves aliases, and counts what they would expand to without expanding them. */
export class Aliases {
  /** What aliases add. */
  readonly expansion = { values: 0, characters: 0 };
  /** The node is absent while it is still being read. */
  readonly #anchors = new Map<string, { anchored?: Anchored }>();
  /** go-yaml counts the document itself. */
  #values = 1;
  #characters = 0;
  #deepest = 0;
  #lastAlias: Span | undefined;

  /** Counts one key or value, inside or at `depth` levels of collections. */
  count(characters: number, depth: number): void {
    this.#values++;
    this.#characters += characters;
    if (depth > this.#deepest) this.#deepest = depth;
    if (this.#lastAlias) this.#checkShare(this.#lastAlias);
  }

  /** Takes back the count of a `<<`, or of the list after it: go-yaml decodes neither. */
  uncount(): void {
    this.#values--;
  }

  define(name: string, depth: number, read: () => ContentNode): ContentNode {
    const slot: { anchored?: Anchored } = {};
    this.#anchors.set(name, slot);
    const [values, characters, deepest] = [this.#values, this.#characters, this.#deepest];
    this.#deepest = depth;
    const node = read();
    slot.anchored = {
      node,
      values: this.#values - values,
      characters: this.#characters - characters,
      levels: this.#deepest - depth,
    };
    this.#deepest = Math.max(this.#deepest, deepest);
    return node;
  }

  resolve(name: string, alias: Span, depth: number): ContentNode {
    const anchored = this.#anchors.get(name)?.anchored;
    if (!anchored) {
      throw refuse("anchor-contains-itself", alias, `yaml: anchor '${name}' value contains itself`);
    }
    if (depth + anchored.levels > LIMITS.nesting) throw tooDeep(alias);
    this.#lastAlias = alias;
    this.#values += anchored.values;
    this.expansion.values += anchored.values;
    this.expansion.characters += anchored.characters;
    this.count(anchored.characters, depth + anchored.levels);
    checkExpansion(this.expansion.values, this.expansion.characters, alias);
    return anchored.node;
  }

  /** go-yaml lets aliases supply 99% of 400,000 values, falling to 10% of 4,000,000. */
  #checkShare(alias: Span): void {
    const progress = Math.min(Math.max((this.#values - 400_000) / 3_600_000, 0), 1);
    if (this.#values > 1000 && this.expansion.values / this.#values > 0.99 - 0.89 * progress) {
      throw refuse("too-many-aliases", alias, "yaml: document contains excessive aliasing");
    }
  }
}

export function checkExpansion(values: number, characters: number, { from, to }: Span): void {
  if (values <= LIMITS.aliasValues && characters <= LIMITS.aliasCharacters) return;
  const [limit, unit] =
    values > LIMITS.aliasValues
      ? [LIMITS.aliasValues, "values"]
      : [LIMITS.aliasCharacters, "characters"];
  const message = `aliases and merges add more than ${limit.toLocaleString("en")} ${unit}`;
  throw new Refusal({ code: "too-many-aliases", from, to, message, paraphrased: true });
}
