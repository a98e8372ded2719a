import { configMap, deployment } from "./examples.ts";
import { type ErrorFamily, family } from "./family.ts";

/** What kubectl and the server say when an object cannot be sent, or meets what the cluster has. */
export const REQUEST_ERRORS: readonly ErrorFamily[] = [
  family(
    /no matches for kind \\?"(?<kind>[^"\\]*)\\?" in version \\?"(?<version>[^"\\]*)/,
    "The cluster serves no <kind> in <version>. The kind or the apiVersion is misspelt, that version has been removed, or it is a custom resource whose CRD is not installed yet.",
    deployment("  replicas: 1").replace("apps/v1", "extensions/v1beta1"),
  ),
  family(
    /resource name may not be empty/,
    "An object has no metadata.name. Check the indent of name; generateName works only with kubectl create.",
    configMap("  mode: fast").replace("  name: example", "  namespace: default"),
  ),
  family(
    /no objects passed to/,
    "kubectl was given no object: the input is empty or all comments. In a pipe, the command before it has most likely failed.",
  ),
  family(
    /namespace from the provided object "(?<own>[^"]*)" does not match/,
    "metadata.namespace says <own>, and --namespace says another. Make them agree, or leave one out.",
  ),
  family(
    /\(AlreadyExists\)/,
    "The YAML is not at fault: an object of this name exists. kubectl apply updates it, where create cannot.",
  ),
  family(
    /\(NotFound\).*?(?<what>[\w.]+ "[^"]*") not found/,
    "The cluster has no <what>. Check the name, the namespace and the context, or create it first.",
  ),
  family(
    /the object has been modified/,
    "The manifest's metadata.resourceVersion is out of date, as happens with saved kubectl get output. Paste it here to remove what the server added.",
  ),
  family(
    /Apply failed with \d+ conflicts?/,
    "Another tool owns the fields listed, and has set other values. Leave them out of the manifest, or take them over with --force-conflicts.",
  ),
  family(
    /\(Forbidden\).*? cannot (?<verb>\w+) resource "(?<resource>[^"]*)"/,
    "The YAML is not at fault: your account has no role that lets it <verb> <resource> there.",
  ),
];
