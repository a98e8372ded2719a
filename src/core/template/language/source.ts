import type { Span } from "../../text/span.ts";
import type { Location, ValueOrigin } from "../types.ts";
import { type Piece, Slicer } from "../values/pieces.ts";
import type { Text } from "../values/value.ts";
import type { Definition } from "./tree.ts";

/** The text of a template: a file, or a string that is handed to `tpl`. */
export class TemplateSource {
  readonly #slicer: Slicer;
  readonly #pieces = new Map<Span, readonly Piece[]>();

  constructor(text: Text) {
    this.#slicer = new Slicer(text);
  }

  piecesOf(node: Span): readonly Piece[] {
    let pieces = this.#pieces.get(node);
    if (!pieces) this.#pieces.set(node, (pieces = this.#slicer.slice(node)));
    return pieces;
  }

  /** Absent when the node stands in no file as it is. */
  locate(node: Span): Location | undefined {
    const pieces = this.piecesOf(node);
    return pieces.length === 1 && pieces[0]?.verbatim ? pieces[0].source : undefined;
  }

  /** The value whose text holds the node. */
  valueAround(node: Span): ValueOrigin | undefined {
    return this.piecesOf(node)[0]?.value;
  }
}

export interface Template extends Definition {
  readonly source: TemplateSource;
}

export type Templates = (name: string) => Template | undefined;
