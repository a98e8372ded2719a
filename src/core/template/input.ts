import { utf8toString } from "@exodus/bytes/utf8.js";
import { helmIgnore } from "./chart/helmignore.ts";
import { parse } from "./chart/renderer.ts";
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
  return { reason: "is not UTF-8 text, which Helm needs (it may be UTF-16 or binary)", bytes };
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
export const editorFiles = (chart?: OpenChart): ChartTexts =>
  chart ? { ...PASTED, template: chart.picked } : PASTED;

const textIn = (files: ChartFiles, path: string): string => {
  const contents = files.get(path);
  return typeof contents === "string" ? contents : "";
};

const helpersByChart = new WeakMap<ChartFiles, string[]>();

/** The partials that mean the same when joined: those of nothing but defines that no other has. */
function helpersOf(files: ChartFiles): string[] {
  const known = helpersByChart.get(files);
  if (known) return known;
  const partials = ownTemplates(files)
    .filter(isPartial)
    .map((path) => {
      const parsed = parse(textIn(files, path));
      const isSound = typeof files.get(path) === "string" && "defines" in parsed;
      return {
        path,
        names: isSound ? [...parsed.defines.keys()] : [],
        isEmpty: isSound && parsed.isEmpty,
      };
    });
  const names = partials.flatMap((each) => each.names);
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
  const joined = partials
    .filter((each) => each.path === PASTED.helpers || (each.isEmpty && each.names.every(isUnique)))
    .map(({ path }) => path);
  helpersByChart.set(files, joined);
  return joined;
}

/** What the editors start with when a chart is opened. */
export const chartTexts = (files: ChartFiles, picked: string): ChartTexts => ({
  template: textIn(files, picked),
  values: textIn(files, PASTED.values),
  helpers: helpersOf(files)
    .map((path) => textIn(files, path))
    .join("\n"),
});

/** The editors' texts as a chart of their own, or laid over the rest of an open one. */
export function pastedChart(texts: ChartTexts, chart?: OpenChart): ChartInput {
  const names = editorFiles(chart);
  const files = new Map(chart?.files ?? [["Chart.yaml", PASTED_METADATA]]);
  for (const path of chart ? helpersOf(chart.files) : []) files.delete(path);
  for (const part of ["template", "values", "helpers"] as const)
    files.set(names[part], texts[part]);
  return { files, only: names.template };
}

export const textOfFile = ({ files, values = [] }: ChartInput, file: string): string =>
  values.find(({ name }) => name === file)?.text ?? textIn(files, file);

/** The chart's own, and those that are given. */
export const valuesFilesOf = ({ values = [] }: ChartInput): string[] => [
  PASTED.values,
  ...values.map(({ name }) => name),
];
