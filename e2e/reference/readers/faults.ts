import fc from "fast-check";
import { builtInKinds, builtInType, type FieldType } from "../../../src/core/schema/index.ts";
import { CASE_NAME } from "./ask-kubectl.ts";

/** A manifest whose scalars are YAML text. */
export type Tree = string | Tree[] | { [key: string]: Tree };
export type Path = readonly (string | number)[];

export function toYaml(tree: Tree): string {
  if (typeof tree === "string") return tree;
  if (Array.isArray(tree)) return `[${tree.map(toYaml).join(", ")}]`;
  return `{${Object.entries(tree)
    .map(([key, value]) => `${key}: ${toYaml(value)}`)
    .join(", ")}}`;
}

/** A copy with `value` at `path`, and whatever lists and maps lead there. */
export function withValue(tree: Tree | undefined, [step, ...rest]: Path, value: string): Tree {
  if (step === undefined) return value;
  if (typeof step === "number") {
    const items = Array.isArray(tree) ? tree : [];
    return items.toSpliced(step, 1, withValue(items[step], rest, value));
  }
  const entries = typeof tree === "object" && !Array.isArray(tree) ? tree : {};
  return { ...entries, [step]: withValue(entries[step], rest, value) };
}

export function pathsIn(tree: Tree, path: Path = []): Path[] {
  if (typeof tree === "string") return [];
  return Object.entries(tree).flatMap(([key, value]) => {
    const own = [...path, Array.isArray(tree) ? Number(key) : key];
    return [own, ...pathsIn(value, own)];
  });
}

export const anyValue = fc.constantFrom(
  ...'word "3" "" NO yes 7 -1 010 1.5 3.0 1e3 3000000000 1e19 9223372036854775808 ~ ~ ~'.split(" "),
  ..."[]|{}|[a]|[1, 2]|[~]|[[a]]|{a: b}|{a: ~}|{a: 1.5}|[{a: on}]".split("|"),
);

const spelled = (units: string, maxLength: number): fc.Arbitrary<string> =>
  fc.array(fc.constantFrom(...units.split("|")), { maxLength }).map((parts) => parts.join(""));

const nearTime = fc
  .tuple(
    fc.constantFrom("2024-02-29T23:59:09Z", "2023-02-28T10:00:00.123456+01:00"),
    fc.nat(32),
    fc.nat(2),
    spelled("0|1|3|9|-|:|T|t| |Z|.", 2),
  )
  .map(([time, at, cut, insert]) => time.slice(0, at) + insert + time.slice(at + cut));

/** Text that is, or nearly is, what a field of this kind needs. */
export const NEARLY_RIGHT = {
  bytes: spelled("a|Qg|aGk|aGkh|=|==|\n| |-|é", 5),
  quantity: spelled("1|25|0|.|-|+|e|E|m|M|Mi|Gi|K|k|i|Pi|B| |\n", 4),
  time: nearTime,
};

interface Field {
  readonly header: Tree;
  readonly path: Path;
  readonly type: FieldType;
}

// These are only ever posted: there is nothing to get or patch, so `apply` cannot send them.
const NOT_STORED = /Review$|^Binding$/;

/** The server of the comparison has nothing that a later release added, so it cannot be asked. */
const isOnServer = ({ since, resource }: FieldType): boolean => !since && !resource?.since;

/** Every field, item and entry of the server's schema, each struct under the first kind that reaches it. */
export function allFields(): Field[] {
  const fields: Field[] = builtInKinds().flatMap(({ apiVersion, kind }) => {
    const type = builtInType(apiVersion, kind);
    const header = { apiVersion, kind, metadata: { name: CASE_NAME } };
    return type && isOnServer(type) && !NOT_STORED.test(kind) ? { header, path: [], type } : [];
  });
  const seen = new Set<FieldType>();
  for (const { header, path, type: outer } of fields) {
    const type = outer.byShape?.map ?? outer;
    if (seen.has(type)) continue;
    seen.add(type);
    if (type.element)
      fields.push({
        header,
        path: [...path, type.kind === "list" ? 0 : "key"],
        type: type.element,
      });
    for (const [name, inner] of type.fields ?? [])
      if (isOnServer(inner)) fields.push({ header, path: [...path, name], type: inner });
  }
  return fields.filter(({ path }) => path.length > 0 && !isIdentity(path));
}

/** What names an object. Faults there are hand-written cases. */
export const isIdentity = (path: Path): boolean =>
  /^(apiVersion|kind|metadata(,name(space)?)?)$/.test(path.join());

/** The same place under a name that the schema does not have. */
export function misnamed(path: Path): Path {
  const last = path.at(-1);
  return typeof last === "string"
    ? [...path.slice(0, -1), last.charAt(0).toUpperCase() + last.slice(1)]
    : path;
}
