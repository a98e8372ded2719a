import type { AliasNode, ContentNode, Entry, ParsedDocument } from "../parse/tree.ts";

export type FieldKind =
  | "string"
  | "boolean"
  | "integer"
  | "number"
  | "int-or-string"
  | "quantity"
  | "bytes"
  | "time"
  | "list"
  | "map"
  | "object"
  | "unknown";

/** What a place in a document expects. */
export interface FieldType {
  readonly kind: FieldKind;
  /** The declared fields of an object. */
  readonly fields?: ReadonlyMap<string, FieldType>;
  /** The items of a list or the values of a map. */
  readonly element?: FieldType;
  /** Taken from the document's shape, not from a schema. */
  readonly guessed?: boolean;
  /** An integer that holds Unix permission bits. */
  readonly fileMode?: boolean;
}

/** One value where it lands, with aliases and merges expanded, and the type expected there. */
export interface Place {
  readonly node: ContentNode;
  readonly type: FieldType;
  readonly parent?: Place;
  /** Its entry, when the parent is a map. */
  readonly entry?: Entry;
  /** Its position among the parent's items or entries, overridden ones included. */
  readonly index: number;
  /** The outermost alias that brought the value here, as a value or through `<<`. */
  readonly alias?: AliasNode;
  /** The parent is an object whose schema has no field of this name, and allows no others. */
  readonly unknownField: boolean;
  /** The items or entries that are stored, in written order. */
  readonly children: readonly Place[];
  /** The entries that another one of the same name overrides. */
  readonly overridden: readonly Place[];
}

/** What a document was taken as, which decides where its field types come from. */
export type TakenAs =
  "built-in" | "custom-resource" | "unknown-kind" | "lone-data" | "flat-map" | "values";

export interface TypedDocument {
  readonly parsed: ParsedDocument;
  /** Absent when the document has a problem or no content. */
  readonly root?: Place;
  readonly takenAs: TakenAs;
  readonly apiVersion?: string;
  readonly kind?: string;
  readonly name?: string;
}
