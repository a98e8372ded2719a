import { LONGEST_KEY } from "../parse/index.ts";
import { keepShape } from "../keep-shape.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import { isBareInBlock, remembered } from "./bare.ts";
import { ownersByIndent } from "./comment-owners.ts";
import { placeComments, type Comments } from "./comments.ts";
import { literalBlock } from "./literal-block.ts";
import { unquotedText } from "./numbers.ts";
import { newLine, type Emitter } from "./emitter.ts";
import { keyText, printedChildren } from "./places.ts";
import { stringLiteral } from "./quoting.ts";
import { remarksInPreamble, type Remark } from "./remarks.ts";
import type { Meaning, StreamPosition } from "./types.ts";

const STEP = 2;

const spellString = (text: string): string => (isBareInBlock(text) ? text : stringLiteral(text));

/** Writes as kubectl does: two spaces a level, and a list's dashes under its key. */
class BlockWriter {
  readonly #output: Emitter;
  readonly #notes: Comments["notes"];
  readonly #spellKey = remembered(spellString);
  /** What the last thing written was, which decides how the next line starts. */
  #after: "nothing" | "dash" | "opener" | "line" | "wanted-blank" | "blank" = "nothing";

  constructor(output: Emitter, notes: Comments["notes"]) {
    this.#output = output;
    this.#notes = notes;
  }

  marker(): void {
    this.#startLine(0);
    this.#output.write("---");
    this.#after = "opener";
  }

  root(place: Place): void {
    const children = this.#childrenOf(place);
    this.#above(place, children, 0);
    if (children.length === 0) {
      this.#startLine(0);
      return this.#leaf(place);
    }
    this.#children(place, children, 0);
    const beside = this.#notes.get(place)?.beside;
    if (beside) this.remarks([beside], 0);
  }

  remarks(remarks: readonly Remark[], column: number): void {
    for (const { text, blankBefore, blankAfter } of remarks) {
      if (blankBefore && this.#after === "line") this.#after = "wanted-blank";
      this.#startLine(column);
      this.#output.write(text);
      if (blankAfter) this.#after = "wanted-blank";
    }
  }

  end(): void {
    if (this.#after !== "nothing") this.#output.write("\n");
  }

  #childrenOf(place: Place): readonly Place[] {
    return this.#output.valueAt(place) === undefined ? printedChildren(place) : [];
  }

  #startLine(column: number): void {
    if (this.#after === "dash") this.#output.write(" ");
    else if (this.#after === "wanted-blank") this.#output.write("\n" + newLine(column));
    else if (this.#after !== "nothing") this.#output.write(newLine(column));
    this.#after = "line";
  }

  /** `{}` and `[]` have no inside, so their comments go above them too. */
  #above(place: Place, children: readonly Place[], column: number): void {
    const notes = this.#notes.get(place);
    if (!notes) return;
    this.remarks(notes.above, column);
    if (children.length === 0) this.remarks(notes.closing, column);
  }

  #children(parent: Place, children: readonly Place[], column: number): void {
    for (const child of children) this.#child(child, column);
    this.remarks(this.#notes.get(parent)?.closing ?? [], column);
  }

  #child(place: Place, column: number): void {
    const children = this.#childrenOf(place);
    this.#above(place, children, column);
    this.#startLine(column);
    if (place.entry) this.#key(place, column);
    else this.#output.write("-");
    if (children.length === 0) {
      this.#output.write(" ");
      return this.#leaf(place, column + STEP);
    }
    const beside = this.#beside(place);
    this.#output.write(beside);
    this.#after = place.entry || beside ? "opener" : "dash";
    const staysUnderKey = place.entry && place.node.kind === "list";
    this.#children(place, children, staysUnderKey ? column : column + STEP);
  }

  #key(place: Place, column: number): void {
    const key = this.#spellKey(keyText(place));
    const isLong = key.length > LONGEST_KEY;
    if (isLong) this.#output.write("? ");
    this.#output.writeKey(place, key);
    this.#output.write(isLong ? newLine(column) + ":" : ":");
  }

  /** The root has no `textColumn`: a `---` in a block there would cut the stream for kubectl. */
  #leaf(place: Place, textColumn?: number): void {
    const output = this.#output;
    const beside = this.#beside(place);
    const { node } = place;
    const value = output.valueAt(place);
    if (value === undefined) return output.write((node.kind === "map" ? "{}" : "[]") + beside);
    const isText = typeof value === "string";
    const block = isText && textColumn ? literalBlock(value, textColumn, STEP) : undefined;
    if (block) {
      output.writeScalar(place, block.header + beside + block.body);
      // One more blank line would become part of a `|+` block.
      if (block.header.endsWith("+")) this.#after = "blank";
    } else {
      // With no quotes, `build #42` would look like text cut short by a comment.
      const spell = /^ #\S/.test(beside) ? stringLiteral : spellString;
      output.writeScalar(place, isText ? spell(value) : unquotedText(value, node));
      output.write(beside);
    }
  }

  #beside(place: Place): string {
    const beside = this.#notes.get(place)?.beside;
    return beside ? " " + beside.text : "";
  }
}

export function writeBlockYaml(
  output: Emitter,
  typed: TypedDocument,
  meaning: Meaning,
  position: StreamPosition,
): void {
  const { root } = typed;
  const { first, preamble } = position;
  const { notes, foot } = placeComments(typed, meaning, ownersByIndent, position);
  if (!root && foot.length === 0) return;
  const writer = keepShape(new BlockWriter(output, notes), typed.parsed.text);
  const opening = remarksInPreamble(preamble);
  writer.remarks(opening, 0);
  // kubectl takes a stream that starts with `{` for JSON.
  const startsWithBrace = root?.node.kind === "map" && root.children.length === 0;
  if (!first || opening.length > 0 || startsWithBrace) writer.marker();
  if (root) writer.root(root);
  writer.remarks(foot, 0);
  writer.end();
}
