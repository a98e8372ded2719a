import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  type FileContext,
  isNamedAsKustomization,
  isNamedAsValues,
  type Role,
  ruleById,
  type Stream,
} from "../../core/index.ts";
import type { InputFile } from "./input.ts";
import { isYamlName } from "./names.ts";
import type { Reason } from "./passed-over.ts";

/** `read` is called only where the name and a glance at the text leave a doubt. */
type Read = () => Stream;

const isChart = (folder: string): boolean => existsSync(join(folder, "Chart.yaml"));

export const hasRole = (stream: Stream, role: Role): boolean =>
  stream.documents.some((_, index) => stream.role(index) === role);

/** SOPS signs the whole file, so one encrypted document speaks for all. */
export const isEncrypted = ({ text }: InputFile, read: Read): boolean =>
  text.includes("sops") && text.includes("ENC[") && hasRole(read(), "encrypted");

/** Pipelines, too, have folders named `ci` and files with `values` in their names. */
function isValuesFile(path: string): boolean {
  const folder = dirname(resolve(path));
  if (!isYamlName(path) || basename(folder) === "workflows") return false;
  return basename(folder) === "ci" && !isChart(dirname(folder))
    ? isNamedAsValues(basename(path))
    : isNamedAsValues(resolve(path));
}

function templatesFolderOf(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return basename(folder) === "templates" ? folder : templatesFolderOf(folder);
}

/** A stray `{{ }}` in an ordinary manifest is not this: it is a fault to report. */
function isChartTemplate({ path, text }: InputFile, read: Read): boolean {
  if (!text.includes("{{")) return false;
  const templates = templatesFolderOf(resolve(path));
  if (templates !== undefined && isChart(dirname(templates))) return true;
  const usesHelm = /\.(?:Values|Release|Chart)\b|\{\{-? *include /.test(text);
  return (templates !== undefined || usesHelm) && hasRole(read(), "template");
}

function holdsObjects({ path, text }: InputFile, read: Read): boolean {
  // UTF-16 with no byte order mark hides every word, and deserves its error.
  if (text.includes("\0")) return isYamlName(path);
  const isHeaded = /apiVersion/i.test(text)
    ? /kind|metadata/i.test(text)
    : /^kind:/m.test(text) && /^metadata:/m.test(text);
  if (!isHeaded) return false;
  const stream = read();
  if (stream.overLimit !== undefined) return true;
  // JSON with comments is some other tool's settings.
  const mayBeBroken = /kind/i.test(text) && (isYamlName(path) || !/^\s*\/[/*]/m.test(text));
  return stream.documents.some((_, index) => {
    const role = stream.role(index);
    if (role === "other-tool" || role === "manifest") return role === "manifest";
    const { kind, status, findings } = stream.analysis(index);
    if (kind !== undefined) return true;
    const hidesText = findings.some(({ rule }) => ruleById(rule).hiddenCause);
    return mayBeBroken && (status === "broken" || hidesText);
  });
}

/** Only a glance, which spares parsing most other YAML: the role decides. */
const FRAGMENT_KEY =
  /^[ -]*(?:spec|containers|initContainers|env|data|stringData|value|containerPort):/m;

function isFragment({ path, text }: InputFile, read: Read): boolean {
  if (!isYamlName(path) || !FRAGMENT_KEY.test(text)) return false;
  const stream = read();
  return stream.documents.some(
    (_, index) => stream.role(index) === "fragment" && stream.analysis(index).status === "read",
  );
}

/** Why a file that the user did not ask for by name is not for Kubernetes, if it is not. */
export function reasonToLeave(
  file: InputFile,
  context: FileContext,
  read: Read,
): Reason | undefined {
  if (context.listedAs && context.listedAs !== "embedded") return undefined;
  if (isChartTemplate(file, read)) return "template";
  const isNamed = isNamedAsKustomization(file.path) || isValuesFile(file.path);
  return isNamed || holdsObjects(file, read) || isFragment(file, read) ? undefined : "other";
}
