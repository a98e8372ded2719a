import { LONGEST_KEY } from "../parse/index.ts";
import { keepShape } from "../keep-shape.ts";
import type { Scalar } from "../parse/tree.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import { isBareKyamlKey, remembered } from "./bare.ts";
import { ownersAsOfficial } from "./comment-owners.ts";
import { placeComments, type Comments, type Notes } from "./comments.ts";
import { unquotedText } from "./numbers.ts";
import { newLine, type Emitter } from "./emitter.ts";
import { isPrintedBlock, keyText, printedChildren } from "./places.ts";
import { foldedLiteral, kyamlLiteral } from "./quoting.ts";
import { hasMarker, remarksInPreamble, type Remark } from "./remarks.ts";
import type { Meaning, StreamPosition } from "./types.ts";

const STEP = 2;

/** Each method starts where its text goes and leaves the line open; the next one breaks it. */
class KyamlWriter {
  readonly #output: Emitter;
  readonly #notes: Comments["notes"];
  readonly #spellKey = remembered((key) => (isBareKyamlKey(key) ? key : kyamlLiteral(key)));

  constructor(output: Emitter, notes: Comments["notes"]) {
    this.#output = output;
    this.#notes = notes;
  }

  remarks(remarks: readonly Remark[], column: number): void {
    const line = newLine(column);
    for (const { text, blankAfter } of remarks) {
      this.#output.write(line);
      this.#output.write(blankAfter ? text + line : text);
    }
  }

  /** `column` is that of the line on which the value starts. */
  value(place: Place, column: number): void {
    const value = this.#output.valueAt(place);
    if (value !== undefined) return this.#scalar(place, value, column);
    const children = printedChildren(place);
    const closing = this.#notesOf(place)?.closing;
    const isMap = place.node.kind === "map";
    const output = this.#output;
    output.write(isMap ? "{" : "[");
    if (
      !closing?.length &&
      (isMap ? children.length === 0 : children.every((item) => this.#cuddles(item)))
    ) {
      let separator = "";
      for (const child of children) {
        output.write(separator);
        this.value(child, column);
        separator = ", ";
      }
    } else {
      for (const child of children) this.#child(child, column + STEP);
      if (closing) this.remarks(closing, column + STEP);
      output.write(newLine(column));
    }
    output.write(isMap ? "}" : "]");
  }

  #notesOf(place: Place): Notes | undefined {
    return this.#notes.size > 0 ? this.#notes.get(place) : undefined;
  }

  /** A list shares its lines with its items when all are collections with no comment outside. */
  #cuddles(place: Place): boolean {
    if (this.#output.valueAt(place) !== undefined) return false;
    const notes = this.#notesOf(place);
    return !notes || (notes.above.length === 0 && !notes.beside);
  }

  #child(place: Place, column: number): void {
    const output = this.#output;
    const notes = this.#notesOf(place);
    if (notes) this.remarks(notes.above, column);
    output.write(newLine(column));
    if (place.entry) {
      const key = this.#spellKey(keyText(place));
      if (key.length > LONGEST_KEY) output.write("? ");
      output.writeKey(place, key);
      output.write(": ");
    }
    this.value(place, column);
    output.write(notes?.beside ? ", " + notes.beside.text : ",");
  }

  #scalar(place: Place, value: Scalar, column: number): void {
    this.#output.writeScalar(
      place,
      typeof value === "string"
        ? foldedLiteral(value, column + STEP)
        : unquotedText(value, place.node),
    );
  }
}

/** Editors take a document's schema from this comment, but only from above the root. */
const isModeline = ({ text }: Remark): boolean =>
  /^#\s*(?:yaml-language-server\s*|\$schema):/.test(text);

/**
 * The official encoder puts the comments at the top of a block document inside its bracket. With
 * no `---`, those above the last blank line are the document's own and stay outside. So do a
 * modeline and the comments above it.
 */
function splitHead(head: readonly Remark[], marked: boolean): [Remark[], Remark[]] {
  const own =
    head.findLastIndex((remark) => isModeline(remark) || (!marked && remark.blankAfter)) + 1;
  const outside = head
    .slice(0, own)
    .map((remark, index): Remark => (index < own - 1 ? remark : { ...remark, blankAfter: false }));
  return [outside, head.slice(own)];
}

export function writeKyaml(
  output: Emitter,
  typed: TypedDocument,
  meaning: Meaning,
  position: StreamPosition,
): void {
  const { root, parsed } = typed;
  const comments = placeComments(typed, meaning, ownersAsOfficial, position);
  const { notes } = comments;
  const writer = keepShape(new KyamlWriter(output, notes), parsed.text);
  const marked = hasMarker(parsed);
  if (!root && !marked) {
    for (const { text, blankAfter } of comments.foot)
      output.write(text + (blankAfter ? "\n\n" : "\n"));
    return;
  }
  output.write("---");
  if (root) {
    const isBlock = isPrintedBlock(root, meaning);
    const opener = (isBlock && printedChildren(root)[0]) || root;
    const openerNotes = notes.get(opener) ?? { above: [], closing: [] };
    const head = remarksInPreamble(position.preamble).concat(openerNotes.above);
    const [outside, above] = splitHead(head, marked);
    if (head.length > 0) notes.set(opener, { ...openerNotes, above });
    writer.remarks(opener === root ? outside.concat(above) : outside, 0);
    output.write("\n");
    writer.value(root, 0);
    const beside = notes.get(root)?.beside;
    if (beside) output.write(" " + beside.text);
  } else output.write("\n");
  writer.remarks(comments.foot, 0);
  output.write("\n");
}
