import { goQuote } from "../parse/index.ts";
import { groupVersionKind, listed } from "../readers/kubectl/messages.ts";
import { nodeAt, type Place, stringAt } from "../schema/index.ts";
import type { Fault } from "./types.ts";

const metadataText = ({ node }: Place, name: string): string =>
  stringAt(nodeAt(node, "metadata"), name) ?? "";

/** What kubectl prints when the server finds an object invalid. */
export function refusalOf(object: Place, faults: readonly Fault[]): string | undefined {
  const messages = new Set(
    faults.flatMap(({ severity, message }) => (severity === "note" ? [] : message)),
  );
  const lines = listed([...messages], (line) => line);
  if (lines.length === 0) return undefined;
  const causes = lines.length > 1 ? lines.map((line) => `\n* ${line}`).join("") : lines[0];
  return `The ${object.type.resource?.kind} ${goQuote(metadataText(object, "name"))} is invalid: ${causes}`;
}

/** `apply` looks an object up by its name before it sends anything. */
export function namelessRefusal(object: Place): string | undefined {
  const { resource } = object.type;
  if (!resource || metadataText(object, "name")) return undefined;
  const prefix = metadataText(object, "generateName");
  if (prefix) return `error: from ${prefix}: cannot use generate name with apply`;
  return `error: error when retrieving current configuration of:\n… GroupVersionKind: "${groupVersionKind(resource)}"\nName: "" …\nfrom server for: "STDIN": resource name may not be empty`;
}
