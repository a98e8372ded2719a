import type { Packages } from "../../../src/core/schema/notation.ts";
import { Structs } from "../../../src/core/schema/structs.ts";

/** The structs of a ConfigMap and a Secret, which the page's first result needs. */
export function firstStructs(packages: Packages): Packages {
  const structs = new Structs(() => packages);
  const types = new Set(["ConfigMap", "Secret"].map((name) => structs.named("core.v1", name)));
  for (const { fields, element } of types)
    for (const inner of [element ?? [], ...(fields?.values() ?? [])].flat()) types.add(inner);
  const reached = new Set([...types].map(({ schemaName }) => schemaName));
  return Object.fromEntries(
    Object.entries(packages).flatMap(([key, { path, structs: all }]) => {
      const own = Object.entries(all).filter(([name]) => reached.has(`${path}.${name}`));
      return own.length > 0 ? [[key, { path, structs: Object.fromEntries(own) }]] : [];
    }),
  );
}
