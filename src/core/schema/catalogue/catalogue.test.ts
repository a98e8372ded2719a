import { expect, test } from "vitest";
import type { FieldType } from "../types.ts";
import {
  catalogueGroups,
  catalogueKinds,
  catalogueType,
  loadGroup,
  pendingGroup,
} from "./index.ts";

test("a group has no types until it is loaded", async () => {
  const lookUp = () => catalogueType("keda.sh/v1alpha1", "ScaledObject");
  expect([pendingGroup("keda.sh/v1alpha1"), lookUp()]).toEqual(["keda.sh", undefined]);
  await loadGroup("keda.sh");
  expect(pendingGroup("keda.sh/v1alpha1")).toBeUndefined();
  expect(lookUp()?.type.resource?.origin).toMatchObject({ from: "catalogue", name: "KEDA" });
});

test.each(["v1", "apps/v1", "networking.k8s.io/v1", "example.com/v1", "constructor/v1"])(
  "%s has nothing to load",
  (apiVersion) => expect(pendingGroup(apiVersion)).toBeUndefined(),
);

test.each(catalogueGroups())("every type of %s decodes, with what it requires", async (group) => {
  await loadGroup(group);
  const types = new Set<FieldType>(catalogueKinds(group).map(({ type }) => type));
  expect(types.size).toBeGreaterThan(0);
  for (const { fields, element, required = [] } of types) {
    expect(required.filter((name) => !fields?.has(name))).toEqual([]);
    for (const inner of [element ?? [], ...(fields?.values() ?? [])].flat()) types.add(inner);
  }
});
