import type { GroupTable, Line, Listing } from "../../../src/core/schema/catalogue/notation.ts";
import type { CustomType, FieldType } from "../../../src/core/schema/index.ts";

const isSaid = (value: unknown): boolean =>
  value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);

/** The lines of one group's table. Types that are alike share a line. */
class LineWriter {
  readonly lines: string[] = [];
  readonly #byText = new Map<string, number>();
  readonly #byType = new Map<FieldType, number>();
  /** Types being written, with the line set aside for those that turn out to contain themselves. */
  readonly #open = new Map<FieldType, number | undefined>();

  add(type: FieldType): number {
    const known = this.#byType.get(type) ?? this.#open.get(type);
    if (known !== undefined) return known;
    if (this.#open.has(type)) {
      this.#open.set(type, this.lines.push("") - 1);
      return this.lines.length - 1;
    }
    this.#open.set(type, undefined);
    const text = JSON.stringify(this.#lineOf(type));
    const number = this.#open.get(type) ?? this.#byText.get(text) ?? this.lines.length;
    this.#open.delete(type);
    this.lines[number] = text;
    this.#byText.set(text, number);
    this.#byType.set(type, number);
    return number;
  }

  #lineOf({ fields, element, resource, ...own }: FieldType): Line {
    const declared = [...(fields ?? [])].filter(
      ([name]) => !resource || !/^(apiVersion|kind|metadata)$/.test(name),
    );
    const line: Line = {
      ...own,
      schemaName: undefined,
      whole: resource !== undefined,
      fields: fields && Object.fromEntries(declared.map(([name, each]) => [name, this.add(each)])),
      element: element && this.add(element),
    };
    return Object.fromEntries(Object.entries(line).filter(([, value]) => isSaid(value))) as Line;
  }
}

/** The tables of these kinds, by API group. Of two with one name, the first is taken. */
export function groupTables(types: readonly CustomType[]): Map<string, GroupTable> {
  const groups = new Map<string, { kinds: Record<string, Listing>; writer: LineWriter }>();
  for (const { apiVersion, kind, type } of types) {
    const [group = "", version] = apiVersion.split("/");
    const { namespaced = true, origin, hasRules } = type.resource ?? {};
    const table = groups.get(group) ?? { kinds: {}, writer: new LineWriter() };
    groups.set(group, table);
    table.kinds[`${version} ${kind}`] ??= {
      line: table.writer.add(type),
      namespaced,
      origin,
      hasRules: hasRules || undefined,
    };
  }
  return new Map(
    [...groups]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .map(([group, { kinds, writer }]) => [group, { kinds, lines: writer.lines }]),
  );
}
