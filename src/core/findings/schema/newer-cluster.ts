import { KUBERNETES_VERSION, type Place } from "../../schema/index.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { fieldName } from "../wording.ts";
import { atName, objectsIn, reportsBelow } from "./places.ts";

const wordsFor = (what: string, since: string): Pick<Report, "why" | "message"> => ({
  why: `Needs Kubernetes ${since} or newer`,
  message: `${what} came with Kubernetes ${since}, where it may need a feature gate. A cluster of ${KUBERNETES_VERSION} or older refuses it.`,
});

function newerField(place: Place): Report | undefined {
  const { entry, type } = place;
  if (!type.since || !entry) return undefined;
  return { ...spanOf(entry.key), place, ...wordsFor(fieldName(place), type.since) };
}

export const newerCluster = defineRule({
  id: "newer-cluster",
  summary: "This kind or field needs a recent release of Kubernetes.",
  help: "It was added after the release whose API server is modelled here. Its types are checked, but not the server's rules for its values. Make sure that your cluster is recent enough.",
  severity: "note",
  document: (root, context) => [
    ...objectsIn(root, context).flatMap(([object, { apiVersion, kind, since }]) =>
      since ? { ...atName(object, "kind"), ...wordsFor(`${kind} in ${apiVersion}`, since) } : [],
    ),
    ...reportsBelow(root, newerField),
  ],
});
