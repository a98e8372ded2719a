import { commonFields } from "../built-in.ts";
import { schemaNameOf } from "../custom/convert.ts";
import type { CustomType, FieldType, Resource } from "../types.ts";

/** A type with line numbers in place of the types within it. */
export type Line = Omit<FieldType, "fields" | "element"> & {
  readonly fields?: Readonly<Record<string, number>>;
  readonly element?: number;
  /** It is a whole object, with `apiVersion`, `kind` and `metadata`. */
  readonly whole?: boolean;
};

export type Listing = Pick<Resource, "namespaced" | "origin" | "hasRules"> & {
  readonly line: number;
};

/** The generated table of one API group. */
export interface GroupTable {
  /** By version and kind: `v1 Certificate`. */
  readonly kinds: Readonly<Record<string, Listing>>;
  /** Each distinct type once, as a `Line` in JSON. */
  readonly lines: readonly string[];
}

/** A type is decoded when first reached: a document uses few of its group's. */
export function decodeGroup(group: string, table: GroupTable): CustomType[] {
  const decoded = new Map<number, FieldType>();

  function decode(number: number, extra?: Partial<FieldType>): FieldType {
    const {
      fields: numbers,
      element,
      whole,
      ...own
    } = JSON.parse(table.lines[number] ?? "") as Line;
    if (element !== undefined) return { ...own, element: typeAt(element) };
    if (!numbers) return own;
    let fields: Map<string, FieldType> | undefined;
    return {
      ...own,
      ...extra,
      ages: true,
      get fields() {
        return (fields ??= new Map([
          ...Object.entries(numbers).map(([name, at]) => [name, typeAt(at)] as const),
          ...(whole ? commonFields() : []),
        ]));
      },
    };
  }

  function typeAt(number: number): FieldType {
    let type = decoded.get(number);
    if (!type) decoded.set(number, (type = decode(number)));
    return type;
  }

  return Object.entries(table.kinds).map(([key, { line, ...listing }]) => {
    const [version, kind = ""] = key.split(" ");
    const name = { apiVersion: `${group}/${version}`, kind };
    const resource: Resource = { ...name, ...listing, source: "crd" };
    return { ...name, type: decode(line, { resource, schemaName: schemaNameOf(name) }) };
  });
}
