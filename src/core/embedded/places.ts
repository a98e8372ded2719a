import { targetOf } from "../role/references.ts";
import type { PatchTarget } from "../role/types.ts";
import { childNamed } from "../schema/field-path.ts";
import { stringAt } from "../schema/nodes.ts";
import type { Place, TypedDocument } from "../schema/types.ts";

/** "yaml" and "json" are some program's configuration: we do not know who reads them. */
export type Content = "patch" | "values" | "yaml" | "json";

/** A value that is a document of its own: text or, for Helm values, also a map. */
export interface Embedded {
  readonly place: Place;
  readonly content: Content;
  readonly target?: PatchTarget;
}

interface Site {
  /** Tested against the kind, with its group if it has one: `HelmRelease.helm.toolkit.fluxcd.io`. */
  readonly kinds: RegExp;
  /** `*` is any item or entry, and `a|b` either key. */
  readonly paths: readonly string[];
  readonly content: Content | ((key: string, text: string) => Content | undefined);
}

const ARGO_SOURCES = ["spec", "spec.template.spec"].flatMap((spec) => [
  `${spec}.source`,
  `${spec}.sources.*`,
]);

const YAML_KEY =
  /\.ya?ml$|^map(?:Roles|Users|Accounts)$|^(?:dex|oidc)\.config$|^resource\.(?:ex|in)clusions$/i;

const JSON_ANNOTATION = new RegExp(
  [
    String.raw`\.json$`,
    String.raw`^kubectl\.kubernetes\.io/last-applied-configuration$`,
    String.raw`^ad\.datadoghq\.com/(?:.*\.)?(?:logs|instances|init_configs|check_names|checks|tags)$`,
    String.raw`^alb\.ingress\.kubernetes\.io/(?:listen-ports$|actions\.|conditions\.|auth-idp-)`,
    String.raw`^cloud\.google\.com/(?:neg|backend-config|app-protocols)$`,
  ].join("|"),
);

function inEntry(key: string): Content | undefined {
  return YAML_KEY.test(key) ? "yaml" : /\.json$/i.test(key) ? "json" : undefined;
}

function inAnnotation(key: string, text: string): Content | undefined {
  // Multus also takes a plain list of names.
  const isNetworks = key === "k8s.v1.cni.cncf.io/networks" && text.trimStart().startsWith("[");
  if (isNetworks || JSON_ANNOTATION.test(key)) return "json";
  return /\.ya?ml$|^(?:proxy\.istio\.io|getambassador\.io)\/config$/.test(key) ? "yaml" : undefined;
}

const SITES: readonly Site[] = [
  {
    kinds: /^kustomization$/,
    paths: ["patches|patchesJson6902.*.patch", "patchesStrategicMerge.*"],
    content: (key, text) => (key === "patch" || text.includes("\n") ? "patch" : undefined),
  },
  { kinds: /^kustomization$/, paths: ["helmCharts.*.valuesInline"], content: "values" },
  {
    kinds: /\.fluxcd\.io$/,
    paths: ["spec.patches.*.patch", "spec.postRenderers.*.kustomize.patches.*.patch"],
    content: "patch",
  },
  { kinds: /^HelmRelease\./, paths: ["spec.values"], content: "values" },
  { kinds: /\.helm\.cattle\.io$/, paths: ["spec.valuesContent"], content: "values" },
  {
    kinds: /^Application(?:Set)?\.argoproj\.io$/,
    paths: ARGO_SOURCES.map((source) => `${source}.helm.values|valuesObject`),
    content: "values",
  },
  {
    kinds: /^Application(?:Set)?\.argoproj\.io$/,
    paths: ARGO_SOURCES.map((source) => `${source}.kustomize.patches.*.patch`),
    content: "patch",
  },
  { kinds: /^GrafanaDashboard\./, paths: ["spec.json"], content: "json" },
  { kinds: /^NetworkAttachmentDefinition\./, paths: ["spec.config"], content: "json" },
  { kinds: /^ConfigMap$/, paths: ["data.*"], content: inEntry },
  { kinds: /^Secret$/, paths: ["stringData.*"], content: inEntry },
  {
    kinds: /^[A-Z]/,
    paths: ["", "spec.template.", "spec.jobTemplate.spec.template."].map(
      (owner) => `${owner}metadata.annotations.*`,
    ),
    content: inAnnotation,
  },
];

type Path = readonly (readonly string[])[];

const PATHS = new Map<Site, readonly Path[]>(
  SITES.map((site) => [site, site.paths.map((path) => path.split(".").map((s) => s.split("|")))]),
);

function follow(place: Place, path: Path, depth: number, found: Place[]): void {
  const names = path[depth];
  if (!names) return void found.push(place);
  for (const child of place.children) {
    if (names[0] === "*" || names.includes(child.entry?.name ?? ""))
      follow(child, path, depth + 1, found);
  }
}

function kindAndGroup({ type: { resource } }: Place): string {
  if (!resource) return "";
  const slash = resource.apiVersion.indexOf("/");
  return slash < 0 ? resource.kind : `${resource.kind}.${resource.apiVersion.slice(0, slash)}`;
}

function embeddedIn(object: Place, kind: string): Embedded[] {
  if (object.type.resource?.source === "list") {
    const items = object.children.find(({ type }) => type.holdsObjects)?.children ?? [];
    return items.flatMap((item) => embeddedIn(item, kindAndGroup(item)));
  }
  const embedded: Embedded[] = [];
  for (const [site, paths] of PATHS) {
    if (!site.kinds.test(kind)) continue;
    const places: Place[] = [];
    for (const path of paths) follow(object, path, 0, places);
    for (const place of places) {
      const { node, entry, parent, alias } = place;
      const text = node.kind === "scalar" && typeof node.value === "string" ? node.value : "";
      const content =
        typeof site.content === "string" ? site.content : site.content(entry?.name ?? "", text);
      // What an alias brings has been looked at where it is written, or is not that kind of text.
      if (!content || alias || !(text || (content === "values" && node.kind === "map"))) continue;
      embedded.push({
        place,
        content,
        target: content === "patch" ? targetOf(parent?.node) : undefined,
      });
    }
  }
  return embedded;
}

/** The Helm values that one operation of a JSON patch writes into a HelmRelease. */
function addedValues(operation: Place): Embedded[] {
  const place = childNamed(operation, "value");
  const isValues = /^\/spec\/values(?:\/|$)/.test(stringAt(operation.node, "path") ?? "");
  return isValues && place?.node.kind === "map" ? [{ place, content: "values" }] : [];
}

/** The documents inside a document, where a key's name or a well-known place says what they are. */
export function findEmbedded({ root, role, target }: TypedDocument): Embedded[] {
  if (root && target?.resource?.kind === "HelmRelease") return root.children.flatMap(addedValues);
  if (!root || (role !== "manifest" && role !== "patch" && role !== "kustomization")) return [];
  return embeddedIn(root, role === "kustomization" ? role : kindAndGroup(root));
}
