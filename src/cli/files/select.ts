import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Stream } from "../../core/index.ts";
import { isYamlName } from "./find.ts";
import type { Source } from "./source.ts";

const isChart = (folder: string): boolean => existsSync(join(folder, "Chart.yaml"));

/** `values.yaml`, `values-prod.yaml`, `values/prod.yaml`, and a chart's `ci/any.yaml`. */
function isValuesFile(path: string): boolean {
  const folder = dirname(resolve(path));
  if (!isYamlName(path) || basename(folder) === "workflows") return false;
  return (
    /(?:^|[-_.])values[-_.]/i.test(basename(path)) ||
    basename(folder) === "values" ||
    (basename(folder) === "ci" && isChart(dirname(folder)))
  );
}

function templatesFolderOf(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return basename(folder) === "templates" ? folder : templatesFolderOf(folder);
}

/** A stray `{{ }}` in an ordinary manifest is not this: it is a fault to report. */
function isChartTemplate({ path, text }: Source, read: () => Stream): boolean {
  if (!text.includes("{{")) return false;
  const templates = templatesFolderOf(resolve(path));
  if (templates !== undefined && isChart(dirname(templates))) return true;
  const usesHelm = /\.(?:Values|Release|Chart)\b|\{\{-? *include /.test(text);
  return (templates !== undefined || usesHelm) && read().help()?.kind === "template";
}

/** A kubeconfig, and a kustomize patch with its directives. */
const NOT_FOR_THE_SERVER = /^current-context:|^kind: Config\r?$|^[ -]*\$(patch|retainKeys):/m;

function isManifest({ path, text }: Source, read: () => Stream): boolean {
  // UTF-16 with no byte order mark hides every word, and deserves its error.
  if (text.includes("\0")) return isYamlName(path);
  if (!/apiVersion/i.test(text) || !/kind/i.test(text)) return false;
  if (NOT_FOR_THE_SERVER.test(text)) return false;
  if (/^apiVersion\b/im.test(text) && /^kind\b/im.test(text)) return true;
  const stream = read();
  if (stream.overLimit !== undefined) return true;
  return stream.documents.some((_, index) => {
    const { kind, status, findings } = stream.analysis(index);
    // JSON with comments is some other tool's settings, unless its kind is at the top.
    const isUnread = status === "broken" || findings.some(({ rule }) => rule === "ignored-text");
    return kind !== undefined || (isUnread && (isYamlName(path) || !/^\s*\/[/*]/m.test(text)));
  });
}

/** Whether a file met in a folder is a manifest or Helm values. `read` is called only in doubt. */
export const isForKubernetes = (source: Source, read: () => Stream): boolean =>
  !isChartTemplate(source, read) && (isValuesFile(source.path) || isManifest(source, read));
