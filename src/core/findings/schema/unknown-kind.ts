import {
  describeOrigin,
  faultyName,
  NEWEST_KUBERNETES,
  type Resource,
} from "../../schema/index.ts";
import { defineRule, type Report } from "../rule.ts";
import { excerpt } from "../wording.ts";
import { atName, objectsIn, renaming } from "./places.ts";

function wordsFor(resource: Resource): Pick<Report, "why" | "message"> {
  const { meant, origin } = resource;
  const [apiVersion, kind] = [excerpt(resource.apiVersion), excerpt(resource.kind)];
  const owner = origin?.from === "catalogue" ? describeOrigin(origin) : "Kubernetes";
  const refusal = `${owner} has no ${kind} in ${apiVersion}, so kubectl refuses it.`;
  if (!meant) {
    return {
      why: `No such kind in ${apiVersion}`,
      message: `${refusal} We know its kinds up to ${NEWEST_KUBERNETES}.`,
    };
  }
  if (meant.kind === resource.kind) {
    const why = `${kind} is in ${meant.apiVersion}`;
    return { why, message: `${refusal} ${why}.` };
  }
  const elsewhere = meant.apiVersion === resource.apiVersion ? "" : ` in ${meant.apiVersion}`;
  return {
    why: `Unknown kind; is it ${meant.kind}?`,
    message: `${refusal} The nearest is ${meant.kind}${elsewhere}.`,
  };
}

export const unknownKind = defineRule({
  id: "unknown-kind",
  summary: "The apiVersion and the kind name nothing that a cluster serves.",
  help: "kubectl finds an object's API by its apiVersion and its kind together, and both must match exactly, letter case included. Correct the one that is mistyped. The rest of the object is checked as the kind that it most likely stands for.",
  severity: "error",
  document: (root, context) =>
    objectsIn(root, context).flatMap(([object, resource]) => {
      const { source, removed, apiVersion, kind } = resource;
      if (source !== "not-served" || removed || !apiVersion || !kind) return [];
      const fixes = renaming(object, resource, context);
      return { ...atName(object, faultyName(resource)), ...wordsFor(resource), fixes };
    }),
});
