import { LIMITS } from "../limits.ts";
import type { Span } from "../text/span.ts";
import { problemAt, tooDeep } from "./faults.ts";
import type { ProblemLog } from "./problem-log.ts";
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
  #mergedEntries = 0;
  #lastAlias: Span | undefined;
  readonly #log: ProblemLog;

  constructor(log: ProblemLog) {
    this.#log = log;
  }

  /** Counts one key or value, inside or at `depth` levels of collections. */
  count(characters: number, depth: number): void {
    this.#values++;
    this.#characters += characters;
    if (depth > this.#deepest) this.#deepest = depth;
    if (this.#lastAlias) this.#checkShare(this.#lastAlias);
  }

  /** Takes back the count of a `<<`, and of a list after it: go-yaml decodes neither. */
  uncount(values: number): void {
    this.#values -= values;
  }

  /** Merges written inside one another copy entries with no alias to count them. */
  countMerged(entries: number, key: Span): void {
    this.#checkExpansion((this.#mergedEntries += entries), 0, key);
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

  /** The node that an alias stands for, unless go-yaml or a limit refuses it. */
  resolve(name: string, alias: Span, depth: number): ContentNode | undefined {
    const log = this.#log;
    const slot = this.#anchors.get(name);
    const anchored = slot?.anchored;
    if (!slot) {
      log.inSyntax(problemAt("unknown-anchor", alias, `yaml: unknown anchor '${name}' referenced`));
    } else if (!anchored) {
      log.inDecoding(
        problemAt("anchor-contains-itself", alias, `yaml: anchor '${name}' value contains itself`),
      );
    } else if (depth + anchored.levels > LIMITS.nesting) log.inDecoding(tooDeep(alias));
    if (!anchored || log.isFull) return undefined;
    this.#lastAlias = alias;
    this.#values += anchored.values;
    this.expansion.values += anchored.values;
    this.expansion.characters += anchored.characters;
    this.count(anchored.characters, depth + anchored.levels);
    this.#checkExpansion(this.expansion.values, this.expansion.characters, alias);
    return anchored.node;
  }

  /** go-yaml lets aliases supply 99% of 400,000 values, falling to 10% of 4,000,000. */
  #checkShare(alias: Span): void {
    const progress = Math.min(Math.max((this.#values - 400_000) / 3_600_000, 0), 1);
    if (this.#values > 1000 && this.expansion.values / this.#values > 0.99 - 0.89 * progress) {
      const message = "yaml: document contains excessive aliasing";
      this.#log.inDecoding(problemAt("too-many-aliases", alias, message));
    }
  }

  #checkExpansion(values: number, characters: number, span: Span): void {
    if (values <= LIMITS.aliasValues && characters <= LIMITS.aliasCharacters) return;
    const [limit, unit] =
      values > LIMITS.aliasValues
        ? [LIMITS.aliasValues, "values"]
        : [LIMITS.aliasCharacters, "characters"];
    const message = `aliases and merges add more than ${limit.toLocaleString("en")} ${unit}`;
    this.#log.inDecoding({ ...problemAt("too-many-aliases", span, message), paraphrased: true });
  }
}
