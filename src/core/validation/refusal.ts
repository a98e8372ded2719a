import { goQuote } from "../parse/index.ts";
import {
  aggregate,
  CREATING,
  groupAndVersion,
  groupVersionKind,
  listed,
} from "../readers/kubectl/messages.ts";
import { nodeAt, type Place, type Resource, stringAt } from "../schema/index.ts";
import { LONGEST_SHOWN } from "./complaints.ts";
import { PATH_SEGMENT } from "./formats/names.ts";
import type { Fault, Verb } from "./types.ts";

/** An object that is sent to the server, and its faults. */
export interface Sent {
  readonly object: Place;
  readonly faults: readonly Fault[];
}

const metadataText = ({ node }: Place, name: string): string =>
  stringAt(nodeAt(node, "metadata"), name) ?? "";

/** A custom resource's plural is not among its types. */
const pluralOf = ({ kind, source }: Resource): string =>
  source === "built-in"
    ? `${kind.toLowerCase().replace(/y$/, "ie").replace(/ss$/, "sse").replace(/ts$/, "t")}s`
    : "…";

/** `apply` looks an object up by its name before it sends anything. */
function lookupRefusal(object: Place, resource: Resource, verb: Verb): string | undefined {
  const name = metadataText(object, "name");
  const prefix = metadataText(object, "generateName");
  const flaws = PATH_SEGMENT(name).map(([detail]) => detail);
  if (verb === "create" || (name && flaws.length === 0)) return undefined;
  if (!name && prefix) return `error: from ${prefix}: cannot use generate name with apply`;
  const cause = name
    ? `invalid resource name ${goQuote(name)}: [${flaws.join(" ")}]`
    : "resource name may not be empty";
  if (verb === "server-side") return `error: ${cause}`;
  const namespace = resource.namespaced ? metadataText(object, "namespace") || "default" : "";
  return [
    "error: error when retrieving current configuration of:",
    `Resource: "${groupAndVersion(resource).join("/")}, Resource=${pluralOf(resource)}", GroupVersionKind: "${groupVersionKind(resource)}"`,
    `Name: ${goQuote(name)}, Namespace: ${goQuote(namespace)}`,
    `from server for: "STDIN": ${cause}`,
  ].join("\n");
}

function objectRefusal({ object, faults }: Sent, verb: Verb, isAlone: boolean): string | [] {
  const { resource } = object.type;
  if (!resource) return [];
  const messages = new Set(
    faults.flatMap(({ severity, message }) => (severity === "note" ? [] : message)),
  );
  const causes = listed([...messages], (line) => line);
  // A name that is a placeholder, or does not decode, has no fault of ours.
  const isNameKnown = causes.length > 0 || !nodeAt(nodeAt(object.node, "metadata"), "name");
  const early = isNameKnown && lookupRefusal(object, resource, verb);
  if (early || causes.length === 0) return early || [];
  const name = goQuote(metadataText(object, "name").slice(0, LONGEST_SHOWN));
  if (isAlone) {
    return `The ${resource.kind} ${name} is invalid: ${causes.length > 1 ? ["", ...causes].join("\n* ") : causes[0]}`;
  }
  const kind = [resource.kind, groupAndVersion(resource)[0]].filter(Boolean).join(".");
  return `Error from server (Invalid): ${verb === "server-side" ? "" : CREATING}${kind} ${name} is invalid: ${aggregate(causes)}`;
}

/** What kubectl prints. It words one error otherwise than several. */
export function refusalOf(sent: readonly Sent[], verb: Verb): string | undefined {
  const refused = sent.filter((each) => objectRefusal(each, verb, true).length > 0);
  return (
    listed(refused, (each) => objectRefusal(each, verb, refused.length === 1)).join("\n") ||
    undefined
  );
}
