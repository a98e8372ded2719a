import type { AliasNode, ContentNode, Entry, ParsedDocument } from "../parse/tree.ts";
import type { FileContext, Role } from "../role/types.ts";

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

/** What a place in a document expects. Plain data, which may have cycles. */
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
  /** Set on the type of a whole Kubernetes object: a document, or an item of a `List`. */
  readonly resource?: Resource;
  /** The width of a built-in kind's integer. */
  readonly bits?: 32 | 64;
  /** An object that allows fields besides the declared ones, or a list or map that a CRD marks so. */
  readonly open?: boolean;
  /** The fields that an object must have. */
  readonly required?: readonly string[];
  /** The fields that tell a list's items apart, each with its default as JSON text. None for a set. */
  readonly listKeys?: readonly ListKey[];
  /** As the API server's errors name it, such as `v1.PullPolicy`. Absent for a CRD's types. */
  readonly goType?: string;
  /** An object's name in OpenAPI, such as `io.k8s.api.core.v1.PodSpec`. */
  readonly schemaName?: string;
  /** Types that take this one's place when the value is a map or a list, as in a CRD's `items`. */
  readonly byShape?: { readonly map?: FieldType; readonly list?: FieldType };
  /** Decoded by code of its own, which drops unknown fields without a word. */
  readonly lenient?: boolean;
  /** A CRD lets null be stored here. */
  readonly nullable?: boolean;
  /** A CRD gives a default, which also replaces a null. */
  readonly defaulted?: boolean;
  /** A CRD's `format` for a string, where the server knows it. */
  readonly format?: string;
  /** A CRD spells this int-or-string with `anyOf`, which adds lines to the server's type errors. */
  readonly anyOf?: boolean;
  /** A list's `items`: each is an object of the kind that it names, or else of `element`'s. */
  readonly holdsObjects?: boolean;
  /** A CRD's `enum`, as JSON text. */
  readonly allowed?: readonly string[];
  /** Absent where a CRD sets none. */
  readonly constraints?: Constraints;
  /** The release that added this field, where the API server that we model lacks it. */
  readonly since?: string;
  /** Set on the type of a whole kustomization.yaml, which is no Kubernetes object. */
  readonly origin?: Origin;
  /** An object of the catalogue, to which a newer release of its project may have added fields. */
  readonly ages?: boolean;
}

/** What a CRD asks of a value besides its type, under OpenAPI's names. */
export interface Constraints {
  /** In Go's syntax. */
  readonly pattern?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: boolean;
  readonly exclusiveMaximum?: boolean;
  readonly multipleOf?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly minProperties?: number;
  readonly maxProperties?: number;
  /** It also has CEL rules; or `oneOf`, `anyOf`, `allOf`, `not` or a `$ref` that leads nowhere. */
  readonly unchecked?: "cel" | "combination";
}

/** Where the field types of a kind come from. */
export interface Origin {
  readonly from: "kubernetes" | "kustomize" | "catalogue" | "crd" | "json-schema";
  /** The project, the CRD's name, or the schema's file. */
  readonly name: string;
  /** The project's release, or the package that the types were taken from. */
  readonly version?: string;
}

export interface ListKey {
  readonly name: string;
  readonly fallback?: string;
}

/** A kind of Kubernetes object, and where its field types come from. */
export interface Resource {
  readonly apiVersion: string;
  readonly kind: string;
  /**
   * "crd" is any custom resource with a schema; `origin` says whose. "not-served" is a kind that no
   * cluster of today has: removed, or mistyped.
   */
  readonly source: "built-in" | "crd" | "list" | "no-crd" | "not-served";
  readonly namespaced: boolean;
  /** Absent when only its metadata is typed. */
  readonly origin?: Origin;
  /** The release that added this kind, where the API server that we model lacks it. */
  readonly since?: string;
  /** The release that stopped serving this kind in this apiVersion. */
  readonly removed?: string;
  /** What a removed or mistyped kind most likely stands for. */
  readonly meant?: KindName;
  /** Set when the catalogue has its API group but not it: the apiVersions that do have this kind. */
  readonly listedIn?: readonly string[];
  /** Its CRD has CEL rules, which adds a line to the server's type errors. */
  readonly hasRules?: boolean;
  /** Its CRD makes `status` a subresource, which a creation throws away unchecked. */
  readonly hasStatus?: boolean;
}

export interface KindName {
  readonly apiVersion: string;
  readonly kind: string;
}

/** One version of a kind that a CRD or a JSON schema defines. */
export interface CustomType extends KindName {
  readonly type: FieldType;
  /** Named by a file, so the kind is in lower case and the group may be cut short or absent. */
  readonly byFileName?: boolean;
}

export type CustomTypeLookup = (apiVersion: string, kind: string) => CustomType | undefined;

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
  /** In place of `unknownField`: the catalogue lacks it, but a newer release may have it. */
  readonly unlisted?: boolean;
  /** The items or entries that are stored, in written order. */
  readonly children: readonly Place[];
  /** The entries that another one of the same name overrides. */
  readonly overridden: readonly Place[];
}

export interface TypedDocument {
  readonly parsed: ParsedDocument;
  /** Absent when the document has a problem or no content. */
  readonly root?: Place;
  /** How many scalars it holds. */
  readonly scalars: number;
  readonly role: Role;
  readonly file?: FileContext;
  /** Where in a manifest a fragment belongs, in words. */
  readonly part?: string;
  /** The type of the object that a JSON patch is for. */
  readonly target?: FieldType;
  /** Types another tree as this document's own is typed. */
  readonly withRoot: (node: ContentNode) => Place;
  readonly apiVersion?: string;
  readonly kind?: string;
  readonly name?: string;
}
