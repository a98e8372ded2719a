import { toBase64 } from "@exodus/bytes/base64.js";
import { baseName } from "../functions/paths.ts";

import { SEMVER_METHODS, SEMVER_TYPE } from "../functions/semver.ts";
import { notModelled } from "../failure.ts";
import { fixed, type Functions, type TemplateFunction } from "../language/function.ts";
import { spend } from "../limits.ts";
import { binaryOf, toText } from "../values/print.ts";
import { toYaml } from "../values/to-yaml.ts";
import { bytesOf } from "../values/utf8.ts";
import {
  ANY_MAP,
  bool,
  type Dict,
  dict,
  int,
  list,
  sortedEntries,
  strings,
} from "../values/value.ts";
import { struct, text, type Text, typeOf, type Value, VALUES } from "../values/value.ts";
import { API_VERSIONS, HELM_VERSION, KUBE_VERSION } from "./capabilities.ts";
import { globMatcher } from "./glob.ts";
import type { Chart } from "./load.ts";

const FILES = "engine.files";
const VERSION_SET = "common.VersionSet";

export const release = (): Dict =>
  dict([
    ["Name", text("release-name")],
    ["Namespace", text("default")],
    ["Service", text("Helm")],
    ["Revision", int(1)],
    ["IsInstall", bool(true)],
    ["IsUpgrade", bool(false)],
  ]);

const [major = "", minor = ""] = KUBE_VERSION.slice(1).split(".");
const version = text(KUBE_VERSION);

export const CAPABILITIES = struct("*common.Capabilities", {
  KubeVersion: struct("common.KubeVersion", {
    Version: version,
    GitVersion: version,
    String: version,
    Major: text(major),
    Minor: text(minor),
  }),
  APIVersions: list(API_VERSIONS.map(text), VERSION_SET),
  HelmVersion: struct("version.BuildInfo", { Version: text(HELM_VERSION) }),
});

export const filesOf = ({ files, folder }: Chart): Dict =>
  dict(
    [...files].map(([path, contents]) => [path, { kind: "bytes", file: folder + path, contents }]),
    FILES,
  );

const filesIn = (files: Value): [string, Value][] =>
  files.kind === "map" ? sortedEntries(files) : [];

const fileIn = (files: Value, path: string): Value | undefined =>
  files.kind === "map" ? files.entries.get(path) : undefined;

const asYamlMap = (encode: (file: Value) => Text): TemplateFunction =>
  fixed(["any"], (files) =>
    toYaml(dict(filesIn(files).map(([path, file]) => [baseName(path), encode(file)]))),
  );

const FILE_METHODS: Functions = {
  Get: fixed(["any", "string"], (files, path) => {
    const file = fileIn(files, path) ?? text("");
    return binaryOf(file) ? { ...file, isString: true } : toText(file);
  }),
  GetBytes: fixed(
    ["any", "string"],
    (files, path) => fileIn(files, path) ?? { kind: "bytes", file: path, contents: "" },
  ),
  Glob: fixed(["any", "string"], (files, pattern) => {
    const [all, matches] = [filesIn(files), globMatcher(pattern)];
    spend(all.length);
    return dict(
      all.filter(([path]) => matches(path)),
      FILES,
    );
  }),
  Lines: fixed(["any", "string"], (files, path) => {
    const { value } = toText(fileIn(files, path) ?? text(""));
    return strings(value === "" ? [] : value.replace(/\n$/, "").split("\n"));
  }),
  AsConfig: asYamlMap(toText),
  AsSecrets: asYamlMap((file) => text(toBase64(binaryOf(file) ?? bytesOf(toText(file).value)))),
};

const unmodelled = fixed(["any"], (_, { name }) => {
  throw notModelled(`.Values.${name}`);
});

const METHODS = new Map(
  Object.entries<Functions>({
    [FILES]: FILE_METHODS,
    [SEMVER_TYPE]: SEMVER_METHODS,
    [VERSION_SET]: {
      Has: fixed(["any", "string"], (_, name, call) => {
        const isKnown = API_VERSIONS.includes(name);
        if (!isKnown) call.noteApiNotFound(name);
        return isKnown;
      }),
    },
    [VALUES]: {
      AsMap: fixed(["map"], (values) => ({ ...values, type: ANY_MAP })),
      ...Object.fromEntries(
        ["YAML", "Table", "PathValue"].map((name) => [name, { ...unmodelled, rest: "any" }]),
      ),
    },
  }).map(([type, methods]) => [type, new Map(Object.entries(methods))]),
);

export const methodOf = (receiver: Value, name: string): TemplateFunction | undefined =>
  METHODS.get(typeOf(receiver))?.get(name);
