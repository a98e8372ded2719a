import { types } from "#later/types";
import { validation } from "#later/validation";
import { loadReader, type Reader } from "../readers/index.ts";
import type { FileContext } from "../role/index.ts";
import { loadGroup, pendingGroup } from "../schema/index.ts";
import { arePatternsLoaded, awaitsPatterns, loadPatterns } from "../validation/index.ts";
import type { Document } from "./document.ts";

/** What a browser loads after its first result, and everything else has from the start. */
const LATER = [types, validation];

/** Changes when code arrives that any document's analysis may have lacked. */
export const loadedStages = (): number =>
  LATER.filter(({ isMissing }) => !isMissing).length + Number(arePatternsLoaded());

/** A promise while these documents, or the reader, need something that is not there yet. */
export function loadFor(
  documents: readonly Document[],
  file: FileContext | undefined,
  reader: Reader | undefined,
): Promise<unknown> | undefined {
  const later = LATER.flatMap((code) => code.load() ?? []);
  const custom = documents.filter(({ source }) => source.customGroups.length > 0);
  const apiVersions = new Set(custom.flatMap(({ source }) => source.customGroups));
  if (file?.target?.group) apiVersions.add(`${file.target.group}/v1`);
  const groups = [...apiVersions].flatMap((apiVersion) => pendingGroup(apiVersion) ?? []);
  // Only once a document has its types is it known whether they have patterns.
  const needsPatterns =
    later.length + groups.length === 0 &&
    !arePatternsLoaded() &&
    custom.some(({ typed }) => awaitsPatterns(typed));
  const loads = [
    ...later,
    ...groups.map(loadGroup),
    needsPatterns ? loadPatterns() : undefined,
    reader && loadReader(reader),
  ].filter((load) => load !== undefined);
  return loads.length > 0 ? Promise.all(loads) : undefined;
}
