import { childNamed, isPrerelease, KUBERNETES_VERSION, type Resource } from "../../schema/index.ts";
import type { Request } from "./verb.ts";

const UNKNOWN_FIELD_NOTE = `A field is unknown when Kubernetes ${KUBERNETES_VERSION} does not have it; a newer cluster may.`;
const NAMELESS_NOTE =
  "With no metadata.name, kubectl apply stops before the server decodes anything, and kubectl create needs a generateName.";
const STRING_DATA_NOTE = "The server then moves stringData into data, as base64.";

function kindNote({ source, apiVersion, kind }: Resource): string | undefined {
  if (source === "no-crd") {
    return `There is no CRD for ${kind} in this input, so only its metadata is known. Paste the CRD too to check the rest.`;
  }
  if (source === "not-served" && apiVersion && kind) {
    return `Kubernetes ${KUBERNETES_VERSION} has no ${kind} in ${apiVersion}; another version may.`;
  }
  if (source === "crd") return `${kind} is typed by its CRD in this input, once that is installed.`;
  return isPrerelease(apiVersion) ? `Most clusters have ${apiVersion} turned off.` : undefined;
}

function notesOn(request: Request): (string | false | undefined)[] {
  const { root, resource, suspects } = request;
  const isBuiltIn = resource.source === "built-in";
  const hasStringData = resource.kind === "Secret" && childNamed(root, "stringData");
  return [
    kindNote(resource),
    isBuiltIn && suspects.some(({ misfit }) => misfit === "unknown-field") && UNKNOWN_FIELD_NOTE,
    isBuiltIn && hasStringData && STRING_DATA_NOTE,
    !childNamed(childNamed(root, "metadata"), "name") && NAMELESS_NOTE,
  ];
}

/** What every verb says about these objects, each sentence once. */
export const sharedNotes = (requests: readonly Request[]): string[] => [
  ...new Set(requests.flatMap(notesOn).filter((note) => typeof note === "string")),
];
