import { setTimeout } from "node:timers/promises";
import type { Cluster } from "../cluster.ts";
import type { Json } from "./slips.ts";

export type Manifest = {
  apiVersion: string;
  kind: string;
  metadata?: { name?: string; namespace?: string };
} & Record<string, Json>;

/** Empty when the server takes the object. */
export interface Answer {
  /** What validation holds against it, each as `field: message`. */
  readonly invalid?: readonly string[];
  /** Any other refusal: in decoding, by an admission plug-in, or of a kind that is not served. */
  readonly refused?: string;
}

interface Status {
  readonly kind?: string;
  readonly reason?: string;
  readonly message?: string;
  readonly details?: { readonly causes?: readonly { field?: string; message: string }[] };
}

interface Discovery {
  readonly resources?: readonly { name: string; kind: string; namespaced: boolean }[];
}

const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const AT_ONCE = 4;

export const isCrd = ({ kind }: Manifest): boolean => kind === "CustomResourceDefinition";

/** Creates the CRDs among the manifests, and the namespaces that they name. */
export async function prepare(cluster: Cluster, manifests: readonly Manifest[]): Promise<void> {
  for (const name of new Set(manifests.flatMap(({ metadata }) => metadata?.namespace ?? []))) {
    await cluster.request("/api/v1/namespaces", { metadata: { name } });
  }
  for (const crd of manifests.filter(isCrd)) {
    // The server would call a conversion webhook, wherever the CRD says that it is.
    await cluster.request(CRDS, {
      ...crd,
      spec: { ...(crd.spec as object), conversion: undefined },
    });
  }
  // The server holds back the first creations of a kind that is less than five seconds old.
  await setTimeout(6000);
}

function toAnswer({ kind, reason, message = "", details }: Status): Answer {
  // A name is looked up only after the object has passed validation.
  if (kind !== "Status" || reason === "AlreadyExists") return {};
  if (reason !== "Invalid" || !details?.causes) return { refused: message };
  return {
    invalid: [...new Set(details.causes.map((cause) => `${cause.field}: ${cause.message}`))],
  };
}

/** Creates each object in a dry run, as `kubectl create` would send it. */
export async function askServer(
  cluster: Cluster,
  manifests: readonly Manifest[],
): Promise<Answer[]> {
  const groups = new Map<string, Promise<Discovery>>();
  const ask = async (manifest: Manifest): Promise<Answer> => {
    const { apiVersion, kind, metadata } = manifest;
    const group = apiVersion === "v1" ? "/api/v1" : `/apis/${encodeURI(apiVersion)}`;
    if (!groups.has(group))
      groups.set(
        group,
        cluster.request<Discovery>(group).catch(() => ({})),
      );
    const { resources = [] } = (await groups.get(group)) ?? {};
    const resource = resources.find((each) => each.kind === kind && !each.name.includes("/"));
    if (!resource) return { refused: `no matches for kind "${kind}"` };
    const namespace = resource.namespaced
      ? `/namespaces/${encodeURIComponent(metadata?.namespace || "default")}`
      : "";
    const path = `${group}${namespace}/${resource.name}?dryRun=All&fieldValidation=Strict`;
    // A namespace with a slash in it leads to no page, and that answer is not JSON.
    const notJson = (error: unknown): Answer => {
      if (error instanceof SyntaxError) return { refused: "404 page not found" };
      throw error;
    };
    return cluster.request<Status>(path, manifest).then(toAnswer, notJson);
  };
  const answers: Answer[] = [];
  for (let at = 0; at < manifests.length; at += AT_ONCE) {
    answers.push(...(await Promise.all(manifests.slice(at, at + AT_ONCE).map(ask))));
  }
  return answers;
}
