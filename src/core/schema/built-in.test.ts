import { expect, test } from "vitest";
import { builtInKinds, builtInType } from "./built-in.ts";
import { PACKAGES } from "./structs.generated.ts";
import type { FieldType } from "./types.ts";

test("every struct that the table refers to is in it", () => {
  const written = Object.values(PACKAGES).flatMap(({ path, structs }) =>
    Object.keys(structs).map((name) => `${path}.${name}`),
  );
  const types = new Set<FieldType>(
    builtInKinds().map((own) => builtInType(own.apiVersion, own.kind)!),
  );
  for (const { fields, element } of types)
    for (const inner of [element ?? [], ...(fields?.values() ?? [])].flat()) types.add(inner);
  expect(new Set([...types].flatMap(({ schemaName }) => schemaName ?? []))).toEqual(
    new Set(written),
  );
});
