import { parseDocument, splitStream } from "../parse/index.ts";
import type { ContentNode } from "../parse/tree.ts";
import { contentOf, itemsOf, nodeAt, stringAt } from "../schema/nodes.ts";
import type { FileContext, PatchTarget } from "./types.ts";

/** A file or a folder that a kustomization names, relative to its own folder. */
export interface Reference extends Pick<FileContext, "target"> {
  readonly path: string;
  readonly listedAs: NonNullable<FileContext["listedAs"]>;
}

/** Flux repositories patch their releases by kind alone. */
export const impliedGroup = (text: string): string | undefined =>
  text.includes("HelmRelease") ? "helm.toolkit.fluxcd.io" : undefined;

/** The `target` beside a patch. Its fields are patterns, so only a plain name says what it is. */
export function targetOf(patch: ContentNode | undefined): PatchTarget | undefined {
  const target = nodeAt(patch, "target");
  if (!target) return undefined;
  const [kind, group, version] = ["kind", "group", "version"].map((name) => {
    const pattern = stringAt(target, name);
    return pattern && /^[\w.-]+$/.test(pattern) ? pattern : undefined;
  });
  return { kind: kind ?? "", group: group ?? (kind && impliedGroup(kind)), version };
}

const isPath = (text: string | undefined): text is string => !!text && !text.includes("\n");

const pathsIn = (list: ContentNode | undefined): string[] =>
  itemsOf(list)
    .map((item) => (item.kind === "scalar" ? item.text : undefined))
    .filter(isPath);

function referencesIn(root: ContentNode): Reference[] {
  const each = (...fields: string[]): ContentNode[] =>
    fields.flatMap((field) => itemsOf(nodeAt(root, field)));
  const as = (
    listedAs: Reference["listedAs"],
    paths: string[],
    target?: PatchTarget,
  ): Reference[] => paths.map((path) => ({ path, listedAs, target }));
  return [
    as("resource", pathsIn(nodeAt(root, "resources"))),
    // Kustomize 5 refuses a bare path under `patches`, but the file is still a patch.
    as(
      "patch",
      ["patchesStrategicMerge", "patches"].flatMap((field) => pathsIn(nodeAt(root, field))),
    ),
    ...each("patches", "patchesJson6902").map((patch) =>
      as("patch", [stringAt(patch, "path")].filter(isPath), targetOf(patch)),
    ),
    ...each("configMapGenerator", "secretGenerator").map((generator) =>
      as("embedded", [
        ...pathsIn(nodeAt(generator, "files")).map((file) => file.slice(file.indexOf("=") + 1)),
        ...pathsIn(nodeAt(generator, "envs")),
      ]),
    ),
    ...each("helmCharts").map((chart) =>
      as("values", [
        ...[stringAt(chart, "valuesFile")].filter(isPath),
        ...pathsIn(nodeAt(chart, "additionalValuesFiles")),
      ]),
    ),
  ].flat();
}

/** What the text of a kustomization refers to. */
export const referencesOf = (text: string): Reference[] =>
  splitStream(text).flatMap(({ from, to, mode }) => {
    const { root, recovered = root } = parseDocument(text.slice(from, to), mode);
    return recovered ? referencesIn(contentOf(recovered)) : [];
  });
