import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { resourceFromSchema } from "../../../src/core/schema/custom/convert.ts";
import type { CustomType, KindName } from "../../../src/core/schema/index.ts";
import type { Packages } from "../packages.ts";
import { correct } from "./corrections.ts";
import { flatten } from "./flatten.ts";
import { NOT_KINDS, type Project, PROJECTS, SHARED } from "./projects.ts";
import { type Schema, Validators } from "./validators.ts";

function kindOf({ properties }: Schema): KindName | undefined {
  const [apiVersion, kind] = ["apiVersion", "kind"].map((name) => {
    const values = properties?.[name]?.enum as string[] | undefined;
    return values?.length === 1 ? values[0] : undefined;
  });
  const isObject = properties?.metadata && !properties.items;
  return apiVersion?.includes(".") && kind && isObject && !NOT_KINDS.includes(kind)
    ? { apiVersion, kind }
    : undefined;
}

/** The packages' quirk: a field named `description` is in the declarations, but in no validator. */
function restoreDescriptions(folder: string, validators: Validators): void {
  for (const file of globSync("**/*.d.ts", { cwd: folder, absolute: true })) {
    const declaration = readFileSync(file, "utf8");
    if (!/^ {4}"description"\??:/m.test(declaration)) continue;
    for (const [, name] of declaration.matchAll(/(?:interface| as) I(\w+)/g)) {
      const path = join(folder, "_schemas", `${name}.js`);
      if (existsSync(path))
        (validators.read(path).properties ??= {}).description = { type: "string" };
    }
  }
}

function* kindsOf(
  project: Project,
  folder: string,
  validators: Validators,
): Generator<[KindName, Schema]> {
  for (const file of readdirSync(join(folder, "_schemas")).toSorted()) {
    if (!file.endsWith(".js")) continue;
    const schema = flatten(validators.read(join(folder, "_schemas", file)));
    const name = kindOf(schema);
    if (!name || project.groups?.test(name.apiVersion.split("/")[0] ?? "") === false) continue;
    const { status, ...properties } = schema.properties ?? {};
    // The cluster writes `status`, and it would be half of the table.
    if (status) properties.status = {};
    const required = schema.required?.filter(
      (each) => !/^(apiVersion|kind|metadata|status)$/.test(each),
    );
    yield [name, { ...schema, properties, required }];
  }
}

/** The kinds in the `@kubernetes-models` packages. */
export function* modelTypes(packages: Packages): Generator<CustomType> {
  const validators = new Validators((name) => {
    const pinned = SHARED.find((each) => each.startsWith(`${name}@`));
    if (!pinned) throw new Error(`A package imports ${name}, which SHARED does not pin.`);
    return packages.open(pinned);
  });
  for (const project of PROJECTS) {
    const origin = { from: "catalogue", name: project.name, version: project.version } as const;
    const folder = packages.open(`@kubernetes-models/${project.models}`);
    restoreDescriptions(folder, validators);
    for (const [name, schema] of kindsOf(project, folder, validators)) {
      const namespaced = !project.clusterScoped?.test(name.kind);
      const resource = { ...name, source: "crd", namespaced, origin } as const;
      const type = resourceFromSchema(schema, resource, () => undefined);
      correct(project.name, type);
      const hasRules = project.withRules?.test(name.kind);
      yield { ...name, type: hasRules ? { ...type, constraints: { unchecked: "cel" } } : type };
    }
  }
}
