import { firstLineOf } from "../rewrite.ts";
import { defineRule } from "../rule.ts";

export const helm3 = defineRule({
  id: "helm-3",
  summary: "Helm 3 reads only the first document of a values file.",
  help: "Helm 4 merges all the documents of a values file. Helm 3 ignores all but the first without a word, even if that one holds only a comment. Keep the values in one document.",
  severity: "note",
  document(root, context) {
    if (context.typed.role !== "helm-values" || root.node.kind !== "map") return undefined;
    if (!context.environment.followsDocument()) return undefined;
    return {
      ...firstLineOf(root.node, context),
      why: "Helm 3 never reads this document",
      message:
        "Helm 4 merges this document into the ones above it. Helm 3 reads only the first document of a values file, and loses this one without a word.",
    };
  },
});
