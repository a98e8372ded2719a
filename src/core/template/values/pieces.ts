import { firstIndex } from "../../text/first-index.ts";
import type { Span } from "../../text/span.ts";
import { checkLength, spend } from "../limits.ts";
import type { Location, ValueOrigin, Via } from "../types.ts";
import type { Text, Value } from "./value.ts";

/** A part of a text, and what is known so far of where it came from. */
export interface Piece {
  readonly text: string;
  /** The template text or the action that wrote it; absent until an action prints it. */
  readonly source?: Location;
  readonly verbatim?: boolean;
  readonly value?: ValueOrigin;
  readonly via?: Via;
}

export const piecesOf = ({ pieces, value, origin }: Text): readonly Piece[] =>
  pieces ?? [{ text: value, value: origin }];

/** The first of the chart's values that has gone into a value. */
export const originOfValue = (value: Value): ValueOrigin | undefined =>
  value.origin ??
  (value.kind === "string" ? value.pieces?.find((piece) => piece.value)?.value : undefined);

export const fileText = (file: string, value: string): Text => ({
  kind: "string",
  value,
  pieces: [{ text: value, source: { file, from: 0, to: value.length }, verbatim: true }],
});

export function slicePiece(piece: Piece, from: number, to: number): Piece {
  const { text, source, verbatim, value, via } = piece;
  if (from <= 0 && to >= text.length) return piece;
  const [start, end] = [Math.max(from, 0), Math.min(to, text.length)];
  const part =
    source && verbatim
      ? { file: source.file, from: source.from + start, to: source.from + end }
      : source;
  return { text: text.slice(start, end), source: part, verbatim, value, via };
}

/** Cuts any number of spans out of one text. */
export class Slicer {
  readonly #pieces: readonly Piece[];
  readonly #starts: number[] = [];

  constructor(text: Text) {
    this.#pieces = piecesOf(text);
    let start = 0;
    for (const piece of this.#pieces) {
      this.#starts.push(start);
      start += piece.text.length;
    }
  }

  /** With the empty pieces at both of its ends. */
  slice({ from, to }: Span): Piece[] {
    const [pieces, starts] = [this.#pieces, this.#starts];
    const found: Piece[] = [];
    const first = firstIndex(pieces.length, (at) => (starts[at] ?? 0) >= from);
    for (let at = Math.max(0, first - 1); at < pieces.length; at++) {
      const [piece, start = 0] = [pieces[at], starts[at]];
      if (!piece || start > to) break;
      const overlaps = start < to && start + piece.text.length > from;
      if (overlaps || (piece.text === "" && start >= from)) {
        found.push(slicePiece(piece, from - start, to - start));
      }
    }
    return found;
  }
}

export class TextBuilder {
  readonly pieces: Piece[] = [];
  #text = "";

  get length(): number {
    return this.#text.length;
  }

  push(piece: Piece): void {
    spend(1);
    checkLength(this.#text.length + piece.text.length);
    this.#text += piece.text;
    this.pieces.push(piece);
  }

  write(text: string, value?: ValueOrigin): void {
    if (text !== "" || value) this.push({ text, value });
  }

  append(pieces: readonly Piece[]): void {
    for (const piece of pieces) this.push(piece);
  }

  build(origin?: ValueOrigin): Text {
    return { kind: "string", value: this.#text, pieces: this.pieces, origin };
  }
}

/** Replaces each `old`, and keeps the origins of all that lies between. */
export function replaceInPieces(text: Text, old: string, replacement: string): Text {
  if (!text.value.includes(old)) return text;
  const built = new TextBuilder();
  const slicer = new Slicer(text);
  let from = 0;
  for (let to; (to = text.value.indexOf(old, from)) >= 0; from = to + old.length) {
    built.append(slicer.slice({ from, to }));
    const [replaced] = slicer.slice({ from: to, to: to + old.length }).filter((each) => each.text);
    built.push({ ...replaced, text: replacement, verbatim: false });
  }
  built.append(slicer.slice({ from, to: text.value.length }));
  return built.build(text.origin);
}

/** A function's result, with as much of its input's origins as can be seen in it. */
export function traceResult(result: string, input: Value | undefined): Text {
  const origin = input && originOfValue(input);
  if (input?.kind !== "string" || !input.pieces || result === "") {
    return { kind: "string", value: result, origin };
  }
  if (result === input.value) return input;
  const built = new TextBuilder();
  const [inInput, inResult] = [input.value.indexOf(result), result.indexOf(input.value)];
  if (inInput >= 0) {
    built.append(new Slicer(input).slice({ from: inInput, to: inInput + result.length }));
  } else if (inResult >= 0) {
    built.write(result.slice(0, inResult));
    built.append(input.pieces);
    built.write(result.slice(inResult + input.value.length));
  } else built.write(result, origin);
  return built.build(input.origin);
}
