import type { CustomType } from "../types.ts";
import { GROUPS } from "./groups.generated.ts";
import { decodeGroup } from "./notation.ts";

const loaded = new Map<string, readonly CustomType[]>();

export const catalogueGroups = (): string[] => Object.keys(GROUPS);

const groupOf = (apiVersion: string): string => apiVersion.split("/", 1)[0] ?? "";

/** The API group to load before `catalogueType` can answer for this apiVersion, if any. */
export function pendingGroup(apiVersion: string): string | undefined {
  const group = groupOf(apiVersion);
  return Object.hasOwn(GROUPS, group) && !loaded.has(group) ? group : undefined;
}

/** Rejects when the group's file cannot be fetched, and can then be tried again. */
export async function loadGroup(group: string): Promise<void> {
  const table = await GROUPS[group]?.();
  if (table && !loaded.has(group)) loaded.set(group, decodeGroup(group, table.default));
}

/** Every kind of this apiVersion's group, in any version. None until the group is loaded. */
export const catalogueKinds = (apiVersion: string): readonly CustomType[] =>
  loaded.get(groupOf(apiVersion)) ?? [];

export const catalogueType = (apiVersion: string, kind: string): CustomType | undefined =>
  catalogueKinds(apiVersion).find((each) => each.kind === kind && each.apiVersion === apiVersion);
