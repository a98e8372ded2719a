/** What a document is, which decides its field types, its readers and what it is judged for. */
export type Role =
  | "manifest"
  /** Part of a manifest, matched to its place in the schema. */
  | "fragment"
  | "string-map"
  /** Also whatever has no other role. */
  | "helm-values"
  | "kustomization"
  | "patch"
  | "json-patch"
  | "template"
  | "encrypted"
  | "other-tool";

/** The kind of object that a patch is for. */
export interface PatchTarget {
  /** Empty where the target names no one kind. */
  readonly kind: string;
  readonly group?: string;
  readonly version?: string;
}

/** What is known of a text from outside it. */
export interface FileContext {
  /** Its path. */
  readonly name?: string;
  /** How a kustomization or an outer document uses it. "embedded" is by a generator, as text. */
  readonly listedAs?: "resource" | "patch" | "embedded" | "values";
  readonly target?: PatchTarget;
}

export interface RoleContext {
  readonly file?: FileContext;
  /** Whether another document of the stream is a manifest. Asked only where it matters. */
  readonly isAmongManifests?: () => boolean;
}
