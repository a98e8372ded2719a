import { defineRule } from "../rule.ts";
import { atName, objectsIn, renaming } from "./places.ts";

export const removedApi = defineRule({
  id: "removed-api",
  summary: "Kubernetes no longer serves this kind in this apiVersion.",
  help: "Beta APIs are removed a few releases after a stable version replaces them. Move to that version. Its fields and defaults may differ, so the rest of the object is checked against it, and the change is only a suggestion.",
  severity: "error",
  document: (root, context) =>
    objectsIn(root, context).flatMap(([object, resource]) => {
      const { apiVersion, kind, removed, meant } = resource;
      if (!removed) return [];
      const advice = meant
        ? `Use ${meant.apiVersion}, against which the rest was checked; its defaults may differ.`
        : "No other version replaces it.";
      return {
        ...atName(object, "apiVersion"),
        why: `Removed in Kubernetes ${removed}`,
        message: `Kubernetes ${removed} stopped serving ${kind} in ${apiVersion}, so kubectl refuses it. ${advice}`,
        fixes: renaming(object, resource, context),
      };
    }),
});
