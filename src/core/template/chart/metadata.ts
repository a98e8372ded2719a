import { contentOf, goString, type Node, parseDocument } from "../../parse/index.ts";
import { refusal, startOf } from "../failure.ts";
import { parseVersion } from "../functions/semver.ts";
import type { Location } from "../types.ts";
import { valueOfTree } from "../values/from-tree.ts";
import { bool, type Dict, dict, list, STRING_MAP, text, type Value } from "../values/value.ts";

export interface Dependency {
  readonly name: string;
  readonly version: string;
  readonly alias: string;
  readonly condition: string;
  readonly tags: readonly string[];
  readonly importValues: readonly Value[];
  readonly at: Location;
  /** Its item of `.Chart.Dependencies`. */
  readonly value: Dict;
}

export interface Metadata {
  readonly name: string;
  readonly version: string;
  readonly kubeVersion: string;
  readonly isLibrary: boolean;
  readonly dependencies: readonly Dependency[];
  /** `.Chart`. */
  readonly value: Dict;
}

function entriesOf(node: Node | undefined): [string, Node][] {
  const content = node && contentOf(node);
  return content?.kind === "map" ? content.entries.map(({ name, value }) => [name, value]) : [];
}

/** Go matches a struct's fields in any letter case. */
const fieldOf = (node: Node | undefined, name: string): Node | undefined =>
  entriesOf(node).findLast(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];

function itemsOf(node: Node | undefined): readonly Node[] {
  const content = node && contentOf(node);
  return content?.kind === "list" ? content.items : [];
}

/** These are Go strings, so `appVersion: 1.10` is "1.1". */
function stringOf(node: Node | undefined): string {
  const content = node && contentOf(node);
  return content?.kind === "scalar" ? goString(content.value) : "";
}

/** The fields of a Go struct, whose names in YAML differ only in case. */
function stringFields(file: string, node: Node | undefined, names: string): [string, Value][] {
  return names.split(" ").map((name) => {
    const field = fieldOf(node, name);
    const value = stringOf(field).replace(/\p{White_Space}/gu, " ");
    const at = field && { file, from: field.from, to: field.to };
    return [name, { ...text(value), origin: at && { path: `.Chart.${name}`, at } }];
  });
}

const stringList = (node: Node | undefined): Value =>
  list(itemsOf(node).map((item) => text(stringOf(item))));

export function readDependencies(file: string, root: Node | undefined): Dependency[] {
  return itemsOf(fieldOf(root, "dependencies")).map((node) => {
    const field = (name: string): string => stringOf(fieldOf(node, name));
    const importValues = itemsOf(fieldOf(node, "import-values")).map((item) =>
      valueOfTree(item, () => undefined),
    );
    const { from, to } = fieldOf(node, "name") ?? node;
    return {
      name: field("name"),
      version: field("version"),
      alias: field("alias"),
      condition: field("condition"),
      tags: itemsOf(fieldOf(node, "tags")).map(stringOf),
      importValues,
      at: { file, from, to },
      value: dict([
        ...stringFields(file, node, "Alias Condition Repository Version"),
        ["Name", text(field("alias") || field("name"))],
        ["Enabled", bool(true)],
        ["ImportValues", list(importValues)],
        ["Tags", stringList(fieldOf(node, "tags"))],
      ]),
    };
  });
}

export function rootOf(file: string, source: string): Node | undefined {
  const { root, problem } = parseDocument(source, "yaml");
  if (!problem) return root;
  const { from, to, message } = problem;
  throw refusal(`cannot load ${file}: ${message}`, { file, from, to });
}

const TEXT_FIELDS = "AppVersion Condition Description Home Icon KubeVersion Name Tags Type Version";

/** Chart.yaml as Helm reads it. Throws where Helm refuses it. */
export function readMetadata(file: string, source: string): Metadata {
  const root = rootOf(file, source);
  const field = (name: string): string => stringOf(fieldOf(root, name));
  const [name, version] = [field("name"), field("version")];
  if (name === "") throw refusal("chart.metadata.name is required", startOf(file));
  if (!parseVersion(version)) {
    throw refusal(
      `chart.metadata.version ${version ? "is invalid" : "is required"}`,
      startOf(file),
    );
  }
  const annotations = fieldOf(root, "annotations");
  const pairs = entriesOf(annotations).map(([key, node]) => [key, text(stringOf(node))] as const);
  const maintainers = itemsOf(fieldOf(root, "maintainers"));
  return {
    name,
    version,
    kubeVersion: field("kubeVersion"),
    isLibrary: field("type") === "library",
    dependencies: readDependencies(file, root),
    value: dict([
      ...stringFields(file, root, TEXT_FIELDS),
      ["APIVersion", text(field("apiVersion") || "v1")],
      ["Annotations", { ...dict(pairs, STRING_MAP), isNil: !annotations }],
      ["Deprecated", bool(field("deprecated") === "true")],
      ["Keywords", stringList(fieldOf(root, "keywords"))],
      ["Sources", stringList(fieldOf(root, "sources"))],
      [
        "Maintainers",
        list(maintainers.map((each) => dict(stringFields(file, each, "Email Name URL")))),
      ],
    ]),
  };
}
