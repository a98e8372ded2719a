import type { Origin } from "./types.ts";

/** Words to follow "typed by": `Kubernetes 1.34`, `cert-manager 1.19.1`, `your CRD things.example.com`. */
export function describeOrigin({ from, name, version }: Origin): string {
  if (from === "crd") return `your CRD ${name}`;
  if (from === "json-schema") return `your schema ${name}`;
  return version ? `${name} ${version}` : name;
}
