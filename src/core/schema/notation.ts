/**
 * The generated table of built-in kinds. A struct is its fields, with spaces between them:
 *
 *     name!                       a required string
 *     replicas:int32              or int64, float64, bool, bytes, Quantity, Time, a struct's name...
 *     args:[]:                    a list of strings; `[*]` is a set and `{}` is a map
 *     env:[name=""]:EnvVar        a list whose items are told apart by `name`, which defaults to ""
 *     protocol:@v1.Protocol       a string whose Go type has a name of its own
 *     metadata:meta.v1.ObjectMeta a struct of another package
 *     workloadRef+1.35:Reference  a field that came with a release after the API server that we model
 */
export interface Table {
  /** By apiVersion. */
  readonly kinds: Record<string, GroupVersion>;
  readonly packages: Packages;
}

interface GroupVersion {
  readonly package: string;
  readonly namespaced: string[];
  readonly cluster: string[];
  /** The release that added a kind, for those that the API server we model lacks. */
  since?: Record<string, string>;
}

export type Packages = Record<string, { path: string; structs: Record<string, string> }>;

/** `io.k8s.api.core.v1` is `core.v1`. */
export const packageKey = (path: string): string => path.split(".").slice(-2).join(".");

/** The Go type of a code that has no `@`. */
export function defaultGoType(code: string, elementGoType = ""): string {
  if (code.startsWith("[")) return `[]${elementGoType}`;
  if (code === "{}") return `map[string]${elementGoType}`;
  if (code === "bytes") return "[]uint8";
  if (code === "Quantity") return "resource.Quantity";
  return /^[A-Z]/.test(code) ? `v1.${code}` : code;
}
