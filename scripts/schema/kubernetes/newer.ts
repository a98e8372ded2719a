import type { Table } from "../../../src/core/schema/notation.ts";
import type { Packages } from "../packages.ts";
import { type Declarations, readDeclarations } from "./declarations.ts";

/** The package keeps the kinds and fields of old releases too, so only what it gained is taken. */
const BEFORE = "@pulumi/kubernetes@4.25.0";

/** No API server of these releases is published as a package, so their types come from Pulumi's. */
export const NEWER_RELEASES = new Map([
  ["1.35", "@pulumi/kubernetes@4.27.0"],
  ["1.36", "@pulumi/kubernetes@4.30.0"],
  ["1.37", "@pulumi/kubernetes@4.34.2"],
]);

/** Pulumi declares a quantity as a string, which would refuse `cpu: 1`. */
const QUANTITY = /^(quantity|perContainer|perPod|allocatedResources|resources)$|Multiplier$/;

/** It declares no widths; the widest refuses nothing that the server takes. */
const SCALARS: Readonly<Record<string, string>> = {
  string: "",
  boolean: "bool",
  number: "int64",
  "number|string": "IntOrString",
  any: "RawExtension",
};

const nameIn = (field: string): string => /^[^!+:]*/.exec(field)?.[0] ?? "";

function split(struct: string): [home: string, name: string] {
  const dot = struct.lastIndexOf(".");
  return [struct.slice(0, dot), struct.slice(dot + 1)];
}

/** Adds one release's new kinds and fields to the table. */
class Release {
  readonly #table: Table;
  readonly #declared: Declarations;
  readonly #release: string;

  constructor(table: Table, declared: Declarations, release: string) {
    this.#table = table;
    this.#declared = declared;
    this.#release = release;
  }

  addFields(before: Declarations): void {
    for (const [struct, fields] of this.#declared) {
      const [home, name] = split(struct);
      const structs = this.#table.packages[home]?.structs;
      const written = structs?.[name]?.split(" ").filter(Boolean);
      if (!structs || !written) continue;
      for (const [field, type] of fields) {
        if (before.get(struct)?.has(field) || written.some((own) => nameIn(own) === field))
          continue;
        written.push(`${field}+${this.#release}${this.#levels(type, field, home)}`);
      }
      structs[name] = written.join(" ");
    }
  }

  addKinds(before: Declarations): void {
    const { kinds } = this.#table;
    for (const [struct, fields] of this.#declared) {
      const [home, kind] = split(struct);
      const apiVersion = /^"(.+)"$/.exec(fields.get("apiVersion") ?? "")?.[1];
      const isObject = fields.get("kind") === `"${kind}"` && !fields.has("items");
      if (!apiVersion || !isObject || before.has(struct)) continue;
      const group = (kinds[apiVersion] ??= { package: home, namespaced: [], cluster: [] });
      if ([...group.namespaced, ...group.cluster].includes(kind)) continue;
      const hasNoNamespace = Object.values(kinds).some(({ cluster }) => cluster.includes(kind));
      (hasNoNamespace ? group.cluster : group.namespaced).push(kind);
      (group.since ??= {})[kind] = this.#release;
      this.#addStruct(struct);
    }
  }

  #addStruct(struct: string): void {
    const [home, name] = split(struct);
    const { structs } = (this.#table.packages[home] ??= {
      path: `io.k8s.api.${home}`,
      structs: {},
    });
    if (name in structs) return;
    structs[name] = "";
    structs[name] = [...(this.#declared.get(struct) ?? [])]
      .map(([field, type]) => field + this.#levels(type, field, home))
      .join(" ");
  }

  /** What follows a field's name in the table's notation. */
  #levels(type: string, field: string, home: string): string {
    const values = /^\{\[key:string\]:(.+)\}$/.exec(type)?.[1];
    const element = values ?? /^(.+)\[\]$/.exec(type)?.[1];
    if (element) return `:${values ? "{}" : "[]"}${this.#levels(element, field, home) || ":"}`;
    if (type === "string" && QUANTITY.test(field)) return ":Quantity";
    const scalar = type.startsWith('"') ? "" : SCALARS[type];
    if (scalar !== undefined) return scalar && `:${scalar}`;
    if (!this.#declared.has(type)) throw new Error(`The table has no notation for ${type}.`);
    this.#addStruct(type);
    return `:${type.replace(`${home}.`, "")}`;
  }
}

export function addNewerReleases(table: Table, packages: Packages): void {
  const before = readDeclarations(packages.open(BEFORE));
  for (const [name, pinned] of NEWER_RELEASES) {
    const release = new Release(table, readDeclarations(packages.open(pinned)), name);
    release.addFields(before);
    release.addKinds(before);
  }
}
