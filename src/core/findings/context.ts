import type { ContentNode, ParsedDocument } from "../parse/tree.ts";
import { likelyReaders, readAll, READER_INFO, READERS } from "../readers/index.ts";
import { isAliased, type Swallowed } from "../readers/swallowed.ts";
import type { Cause, Outcome, Reader, Reading, Readings } from "../readers/types.ts";
import type { FileContext } from "../role/types.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import { firstIndex } from "../text/first-index.ts";
import { Lines } from "../text/lines.ts";
import type { Span } from "../text/span.ts";

const KUBECTL = READERS.filter(
  (reader) => READER_INFO[reader].reachesServer && !READER_INFO[reader].builds,
);

/** What the rules need from outside the document. */
export interface Environment {
  /** Whether any document of the stream defines an anchor of this name. */
  readonly definesAnchor: (name: string) => boolean;
  /** The reader that the user has chosen, if any. */
  readonly chosenReader: () => Reader | undefined;
  /** Whether another document comes before this one in its file. */
  readonly followsDocument: () => boolean;
  /** The same for a document inside this one. */
  readonly within: (file: FileContext) => Environment;
  /** Parses another text as if it stood in the document's place. */
  readonly parse: (text: string) => ParsedDocument;
  readonly type: (parsed: ParsedDocument) => TypedDocument;
  readonly ignoredRules?: readonly string[];
}

/** The document that the rules look at, with the look-ups that they share, each built on first use. */
export class RuleContext {
  readonly typed: TypedDocument;
  readonly readings: Readings;
  readonly environment: Environment;
  readonly text: string;
  /** The readers that someone with this kind of document is likely to use. */
  readonly likelyReaders: readonly Reader[];
  /** Each place that a likely reader does not simply keep, with the last refusal of it. */
  readonly #flagged = new Map<Place, Outcome | undefined>();
  #lines?: Lines;

  constructor(typed: TypedDocument, readings: Readings, environment: Environment) {
    this.typed = typed;
    this.readings = readings;
    this.environment = environment;
    this.text = typed.parsed.text;
    this.likelyReaders = likelyReaders(typed);
    for (const reader of this.likelyReaders) {
      readings[reader].outcomes.forEach((outcome, place) => this.#flag(place, outcome));
      for (const place of readings[reader].swallowed.keys()) this.#flag(place);
    }
  }

  #flag(place: Place, outcome?: Outcome): void {
    this.#flagged.set(place, outcome?.kind === "refused" ? outcome : this.#flagged.get(place));
  }

  /** The same for another text in this document's place, such as a mended one. */
  of(typed: TypedDocument): RuleContext {
    return new RuleContext(typed, readAll(typed), this.environment);
  }

  /** Whether a likely reader prints values into a template, as Helm does. */
  get mayBeHelmValues(): boolean {
    return this.likelyReaders.some((reader) => READER_INFO[reader].verb === "prints");
  }

  /** The readings of those likely readers that lead to the API server. */
  get serverReadings(): Reading[] {
    const readers = this.likelyReaders.filter((reader) => READER_INFO[reader].reachesServer);
    return readers.map((reader) => this.readings[reader]);
  }

  /** Whether no verb of kubectl accepts the value today, as a sure fix of it requires. */
  kubectlRefuses(place: Place): boolean {
    const readings = KUBECTL.map((reader) => this.readings[reader]);
    return readings.some(({ notApplicable }) => notApplicable !== undefined)
      ? this.isRefused(place)
      : readings.every(({ outcomes }) => outcomes.get(place)?.kind === "refused");
  }

  /** The message of the first likely reader that refuses the document. */
  get wholeRefusal(): string | undefined {
    return this.likelyReaders.map((reader) => this.readings[reader].refusal).find(Boolean);
  }

  get refusedPlaces(): Place[] {
    return [...this.#flagged.keys()].filter((place) => this.isRefused(place));
  }

  get hasRefusedPlace(): boolean {
    for (const refusal of this.#flagged.values()) if (refusal) return true;
    return false;
  }

  get lines(): Lines {
    return (this.#lines ??= new Lines(this.text));
  }

  source(span: Span): string {
    return this.text.slice(span.from, span.to);
  }

  /** Whether any reader does something other than keep the value. */
  isFlagged(place: Place): boolean {
    return this.#flagged.has(place);
  }

  refusal(place: Place): Outcome | undefined {
    return this.#flagged.get(place);
  }

  isRefused(place: Place): boolean {
    return this.refusal(place) !== undefined;
  }

  refusalCause(place: Place): Cause | undefined {
    return this.refusal(place)?.cause;
  }

  /** What syntax takes from a scalar before any reader sees it. */
  swallowed(place: Place): Swallowed | undefined {
    const [reader] = this.likelyReaders;
    return reader && this.readings[reader].swallowed.get(place);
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
    return isAliased(node, this.typed.parsed);
  }
}
