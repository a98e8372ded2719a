import { groupOf } from "../built-in.ts";
import { nearestName } from "../near.ts";
import type { CustomType, Resource } from "../types.ts";
import { standInType } from "../unserved.ts";
import { GROUPS } from "./groups.generated.ts";
import { decodeGroup } from "./notation.ts";

const NAMES = Object.keys(GROUPS);
const loaded = new Map<string, readonly CustomType[]>();
const answers = new Map<string, CustomType | undefined>();

export const catalogueGroups = (): readonly string[] => NAMES;

/** Every kind of a group, in any version. None until the group is loaded. */
export const catalogueKinds = (group: string): readonly CustomType[] => loaded.get(group) ?? [];

const withoutEnding = (group: string): string => group.slice(0, group.lastIndexOf(".") + 1);

/** The catalogue's group for an apiVersion, or the one that it is a slip for, such as `keda.io`. */
function groupFor(apiVersion: string): string | undefined {
  const group = groupOf(apiVersion);
  if (Object.hasOwn(GROUPS, group)) return group;
  if (!group.includes(".") || group.endsWith(".k8s.io")) return undefined;
  const stem = withoutEnding(group);
  return nearestName(group, NAMES) ?? NAMES.find((name) => withoutEnding(name) === stem);
}

/** The API group to load before `catalogueType` can answer for this apiVersion, if any. */
export function pendingGroup(apiVersion: string): string | undefined {
  const group = groupFor(apiVersion);
  return group && !loaded.has(group) ? group : undefined;
}

/** Rejects when the group's file cannot be fetched, and can then be tried again. */
export async function loadGroup(group: string): Promise<void> {
  const table = await GROUPS[group]?.();
  if (table && !loaded.has(group)) loaded.set(group, decodeGroup(group, table.default));
}

/** One of the two names may be a plain slip. Any other kind may be older or newer than ours. */
function find(apiVersion: string, kind: string, group: string): CustomType | undefined {
  const kinds = catalogueKinds(group);
  const version = apiVersion.slice(apiVersion.indexOf("/") + 1);
  const isOwnGroup = groupOf(apiVersion) === group;
  const inVersion = kinds.filter((own) => own.apiVersion === `${group}/${version}`);
  const exact = inVersion.find((own) => own.kind === kind);
  if (exact && isOwnGroup) return exact;
  if (!exact && !isOwnGroup) return undefined;
  const namesakes = kinds.filter((own) => own.kind === kind);
  const nearKind = nearestName(
    kind,
    inVersion.map((own) => own.kind),
  );
  const nearVersion = nearestName(
    version,
    namesakes.map((own) => own.apiVersion.slice(group.length + 1)),
  );
  const meant =
    inVersion.find((own) => own.kind === nearKind) ??
    namesakes.find((own) => own.apiVersion === `${group}/${nearVersion}`);
  const resource: Resource = { apiVersion, kind, source: "not-served", namespaced: true };
  if (meant) return { apiVersion, kind, type: standInType(resource, meant.type) };
  const listedIn = namesakes.map((own) => own.apiVersion);
  return { apiVersion, kind, type: standInType({ ...resource, source: "no-crd", listedIn }) };
}

/** Undefined outside the catalogue's groups, and until the group is loaded. Answers keep their identity. */
export function catalogueType(apiVersion: string, kind: string): CustomType | undefined {
  const group = groupFor(apiVersion);
  if (!group || !loaded.has(group)) return undefined;
  const key = `${apiVersion}\n${kind}`;
  if (!answers.has(key)) answers.set(key, find(apiVersion, kind, group));
  return answers.get(key);
}
