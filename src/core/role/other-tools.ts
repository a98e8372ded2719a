import type { ContentNode } from "../parse/tree.ts";
import { isBuiltInKind } from "../schema/built-in.ts";
import { nodeAt, stringAt } from "../schema/nodes.ts";
import type { Resource } from "../schema/types.ts";

/** Groups that by convention configure a program, and are never served. */
const CONFIGURATION_GROUP =
  /(?:^|\.)(?:config\.(?:x-)?k8s|backstage)\.io\/|^(?:(?:kubeadm\.k8s|eksctl|k3d|k0sctl\.k0sproject)\.io|(?:fn\.)?kpt\.dev|viaduct\.ai)\//;

const LOCAL_ANNOTATIONS = ["config.kubernetes.io/local-config", "config.kubernetes.io/function"];

/** Whether a document with an apiVersion and a kind is for some program other than the server. */
export function isForAnotherTool(root: ContentNode, resource: Resource): boolean {
  const { apiVersion, kind, source, meant } = resource;
  const metadata = nodeAt(root, "metadata");
  const annotations = nodeAt(metadata, "annotations");
  if (LOCAL_ANNOTATIONS.some((name) => (stringAt(annotations, name) ?? "false") !== "false"))
    return true;
  if (source !== "no-crd" && source !== "not-served") return false;
  if (apiVersion === "v1" && kind === "Config") return true;
  if (meant || isBuiltInKind(apiVersion, kind)) return false;
  // What the server takes has metadata or at least a spec, and a dot in a group that is not built in.
  if (!(metadata ?? nodeAt(root, "spec"))) return true;
  if (apiVersion === "") return !nodeAt(root, "spec");
  if (source === "not-served") return !/^v1$|\//.test(apiVersion);
  return !/\..*\//.test(apiVersion) || CONFIGURATION_GROUP.test(apiVersion);
}
