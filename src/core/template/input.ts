import { utf8toString } from "@exodus/bytes/utf8.js";
import { helmIgnore } from "./chart/helmignore.ts";
import { isManifest, isPartial } from "./chart/scopes.ts";
import type { ChartFiles, ChartInput, Unreadable } from "./types.ts";

/** The page's three editors. */
export interface ChartTexts {
  readonly template: string;
  readonly values: string;
  readonly helpers: string;
}

/** A chart that the editors show a part of, and the path of the template among them. */
export interface OpenChart {
  readonly files: ChartFiles;
  readonly picked: string;
}

/** The files that the editors stand for, unless a chart is open: see `editorFiles`. */
export const PASTED: ChartTexts = {
  template: "templates/template.yaml",
  values: "values.yaml",
  helpers: "templates/_helpers.tpl",
};

/** What `helm create` would call a chart and its versions. */
const PASTED_METADATA = 'apiVersion: v2\nname: mychart\nversion: 0.1.0\nappVersion: "1.16.0"\n';

const PACKED: Unreadable = { reason: "is packed, and only the command line unpacks a subchart" };

/** Helm takes a file's bytes as they are, so any other encoding is not read as text. */
export function fileContents(bytes: Uint8Array): string | Unreadable {
  try {
    const text = utf8toString(bytes);
    if (!text.includes("\0")) return text.replace(/^\ufeff/, "");
  } catch {
    // Named below.
  }
  return { reason: "is not UTF-8 text, which Helm needs (it may be UTF-16 or binary)" };
}

/** A folder's files as Helm loads them, given paths from the folder that has Chart.yaml. */
export function chartFiles(
  entries: readonly { readonly path: string; readonly bytes: Uint8Array }[],
): ChartFiles {
  const rules = entries.find(({ path }) => path === ".helmignore");
  const contents = rules && fileContents(rules.bytes);
  const isIgnored = helmIgnore(typeof contents === "string" ? contents : "");
  const isKept = (path: string): boolean =>
    !isIgnored(path, false) &&
    ![...path.matchAll(/\//g)].some(({ index }) => isIgnored(path.slice(0, index), true));
  return new Map(
    entries
      .filter(({ path }) => isKept(path))
      .map(({ path, bytes }) => [path, path.endsWith(".tgz") ? PACKED : fileContents(bytes)]),
  );
}

const ownTemplates = (files: ChartFiles): string[] =>
  [...files.keys()].filter((path) => path.startsWith("templates/")).sort();

/** The chart's own templates that give manifests. */
export const templatesOf = (files: ChartFiles): string[] => ownTemplates(files).filter(isManifest);

/** The file that each editor stands for, which is the `file` of results about its text. */
export function editorFiles(chart?: OpenChart): ChartTexts {
  if (!chart) return PASTED;
  const partials = ownTemplates(chart.files).filter(isPartial);
  const helpers = chart.files.has(PASTED.helpers) ? undefined : partials[0];
  return { ...PASTED, template: chart.picked, helpers: helpers ?? PASTED.helpers };
}

/** What the editors start with when a chart is opened. */
export function chartTexts(files: ChartFiles, picked: string): ChartTexts {
  const textOf = (path: string): string => {
    const contents = files.get(path);
    return typeof contents === "string" ? contents : "";
  };
  const { template, values, helpers } = editorFiles({ files, picked });
  return { template: textOf(template), values: textOf(values), helpers: textOf(helpers) };
}

/** The editors' texts as a chart of their own, or laid over the rest of an open one. */
export function pastedChart(texts: ChartTexts, chart?: OpenChart): ChartInput {
  const names = editorFiles(chart);
  const files = new Map(chart?.files ?? [["Chart.yaml", PASTED_METADATA]]);
  for (const part of ["template", "values", "helpers"] as const)
    files.set(names[part], texts[part]);
  return { files, only: names.template };
}
