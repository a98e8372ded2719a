import { childNamed, describeOrigin, isPrerelease, type Resource } from "../../schema/index.ts";
import type { Submission } from "./verb.ts";

const STRING_DATA_NOTE = "The server then moves stringData into data, as base64.";

function kindNote({ source, apiVersion, kind, origin }: Resource): string | undefined {
  if (source === "no-crd") {
    return `There is no schema for ${kind}, so only its metadata is checked, and the rest is shown as it is sent. Paste or drop its CRD to check it.`;
  }
  if (source === "crd" && origin)
    return `${kind} is read as if ${describeOrigin(origin)} were installed.`;
  return source === "built-in" && isPrerelease(apiVersion)
    ? `Most clusters have ${apiVersion} turned off.`
    : undefined;
}

function notesOn(submission: Submission): (string | false | undefined)[] {
  const { root, resource } = submission;
  const isBuiltIn = resource.source === "built-in";
  const hasStringData = resource.kind === "Secret" && childNamed(root, "stringData");
  return [kindNote(resource), isBuiltIn && hasStringData && STRING_DATA_NOTE];
}

/** What every verb says about these objects, each sentence once. */
export const sharedNotes = (submissions: readonly Submission[]): string[] => [
  ...new Set(submissions.flatMap(notesOn).filter((note) => typeof note === "string")),
];
