import type { ContentNode, Node } from "../parse/tree.ts";
import { likelyReaders } from "../readers/index.ts";
import type { Cause, Outcome, Reader, Readings } from "../readers/types.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import { firstIndex } from "../text/first-index.ts";
import { Lines } from "../text/lines.ts";
import type { Span } from "../text/span.ts";

export function firstAnchorIn(node: Node): Span | undefined {
  if (node.kind === "alias") return undefined;
  if (node.anchor || node.kind === "scalar") return node.anchor;
  const inside =
    node.kind === "list" ? node.items : node.pairs.flatMap(({ key, value }) => [key, value]);
  for (const each of inside) {
    const anchor = firstAnchorIn(each);
    if (anchor) return anchor;
  }
  return undefined;
}

/** The document under inspection, with the look-ups that rules share, each built on first use. */
export class RuleContext {
  readonly typed: TypedDocument;
  readonly readings: Readings;
  readonly text: string;
  /** Most documents have none, which lets the rules about them return at once. */
  readonly hasOddCharacters: boolean;
  /** The readers that someone with this kind of document is likely to use. */
  readonly likelyReaders: readonly Reader[];
  readonly #flagged = new Set<Place>();
  #lines?: Lines;
  #aliased?: Set<ContentNode>;

  constructor(typed: TypedDocument, readings: Readings) {
    this.typed = typed;
    this.readings = readings;
    this.text = typed.parsed.text;
    this.hasOddCharacters = /[\u00a0\u00ad\u2000-\u206f\u3000\ufeff\ufffd]/.test(this.text);
    this.likelyReaders = likelyReaders(typed);
    for (const reader of this.likelyReaders) {
      for (const place of readings[reader].outcomes.keys()) this.#flagged.add(place);
    }
  }

  get lines(): Lines {
    return (this.#lines ??= new Lines(this.text));
  }

  get firstAnchor(): Span | undefined {
    const { root } = this.typed.parsed;
    return root && this.text.includes("&") ? firstAnchorIn(root) : undefined;
  }

  source(span: Span): string {
    return this.text.slice(span.from, span.to);
  }

  /** Whether any reader does something other than keep the value. */
  isFlagged(place: Place): boolean {
    return this.#flagged.has(place);
  }

  refusal(place: Place): Outcome | undefined {
    if (!this.isFlagged(place)) return undefined;
    return this.likelyReaders
      .map((reader) => this.readings[reader].outcomes.get(place))
      .findLast((outcome) => outcome?.kind === "refused");
  }

  isRefused(place: Place): boolean {
    return this.refusal(place) !== undefined;
  }

  refusalCause(place: Place): Cause | undefined {
    return this.refusal(place)?.cause;
  }

  isOneLine(span: Span): boolean {
    return this.lines.lineAt(span.from) === this.lines.lineAt(span.to);
  }

  commentAt(offset: number): Span | undefined {
    if (this.text[offset] !== "#") return undefined;
    const comment = this.commentOnLine(offset);
    return comment?.from === offset ? comment : undefined;
  }

  /** The comment that ends the line of an offset. */
  commentOnLine(offset: number): Span | undefined {
    const { comments } = this.typed.parsed;
    const next =
      comments[firstIndex(comments.length, (at) => (comments[at]?.from ?? offset) >= offset)];
    return next && this.isOneLine({ from: offset, to: next.from }) ? next : undefined;
  }

  isAliased(node: ContentNode): boolean {
    if (!this.#aliased) {
      const aliased = (this.#aliased = new Set<ContentNode>());
      const visit = (written: Node): void => {
        if (written.kind === "alias") aliased.add(written.target);
        else if (written.kind === "list") written.items.forEach(visit);
        else if (written.kind === "map") {
          for (const { key, value } of written.pairs) [key, value].forEach(visit);
        }
      };
      if (this.typed.parsed.root) visit(this.typed.parsed.root);
    }
    return this.#aliased.has(node);
  }
}
