import { readFileSync } from "node:fs";
import { join } from "node:path";

/** By `group.version.Struct`, each field's TypeScript type without Pulumi's wrappers. */
export type Declarations = ReadonlyMap<string, ReadonlyMap<string, string>>;

const DECLARATION =
  /^export declare namespace (?<group>\w+)|^ {4}namespace (?<version>\w+)|^ {8}interface (?<struct>\w+)|^ {12}(?<field>[\w$"-]+)\??: (?<type>(?:[^;{]|\{[^}]*\})+);/gm;

/** The structs in a release of `@pulumi/kubernetes`. */
export function readDeclarations(folder: string): Declarations {
  const text = readFileSync(join(folder, "types/input.d.ts"), "utf8");
  const structs = new Map<string, Map<string, string>>();
  let [group, version, fields] = ["", "", new Map<string, string>()];
  for (const { groups: found = {} } of text.matchAll(DECLARATION)) {
    group = found.group ?? group;
    version = found.version ?? version;
    if (found.struct) structs.set(`${group}.${version}.${found.struct}`, (fields = new Map()));
    if (found.field && found.type) {
      const type = found.type.replace(/pulumi\.Input<|>|inputs\.| \| undefined|[\s;]/g, "");
      fields.set(found.field.replaceAll('"', ""), type.replace(/\|undefined$/, ""));
    }
  }
  return structs;
}
