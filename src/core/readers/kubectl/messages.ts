import { goQuote } from "../../parse/index.ts";
import type { Place, Resource } from "../../schema/index.ts";

/** The real tools list every error. Past this many, a message only counts the rest. */
const ERRORS_LISTED = 100;

export function listed<T>(faults: readonly T[], word: (fault: T) => string | string[]): string[] {
  const lines = faults.slice(0, ERRORS_LISTED).flatMap(word);
  const rest = faults.length - ERRORS_LISTED;
  return rest > 0 ? [...lines, `… and ${rest} more`] : lines;
}

/** As Kubernetes joins errors: each once, and in brackets when there are several. */
export function aggregate(errors: readonly string[]): string {
  const distinct = [...new Set(errors)];
  return distinct.length > 1 ? `[${distinct.join(", ")}]` : distinct.join("");
}

export function groupAndVersion({ apiVersion }: Resource): [group: string, version: string] {
  const slash = apiVersion.indexOf("/");
  return [apiVersion.slice(0, Math.max(slash, 0)), apiVersion.slice(slash + 1)];
}

export const groupVersionKind = (resource: Resource): string =>
  `${groupAndVersion(resource).join("/")}, Kind=${resource.kind}`;

export const CREATING = 'error when creating "STDIN": ';

export function badRequest(resource: Resource, cause: string, realKind = resource.kind): string {
  const [, version] = groupAndVersion(resource);
  return `Error from server (BadRequest): ${CREATING}${resource.kind} in version "${version}" cannot be handled as a ${realKind}: ${cause}`;
}

export const unknownFields = (paths: readonly string[]): string =>
  `strict decoding error: ${listed(paths, (path) => `unknown field ${goQuote(path)}`).join(", ")}`;

export function isInside(place: Place, ancestor: Place | undefined): boolean {
  for (let step: Place | undefined = place; step; step = step.parent) {
    if (step === ancestor) return true;
  }
  return false;
}

export const parsingError = (cause: string): string => `error: error parsing STDIN: ${cause}`;
