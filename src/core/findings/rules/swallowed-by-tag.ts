import { isUnknownTag } from "../../readers/swallowed.ts";
import { defineRule } from "../rule.ts";
import { swallowedBy } from "../shared/swallowed.ts";
import { swallowedByAnchor } from "./swallowed-by-anchor.ts";

export const swallowedByTag = defineRule({
  id: "swallowed-by-tag",
  summary: "A leading ! starts a tag, which is not part of the value.",
  help: "Kubernetes drops a tag that it does not know, so password: !abc is empty. Put the value in quotes.",
  severity: "warning",
  supersedes: [swallowedByAnchor],
  places: [
    {
      has: "tag-or-anchor",
      check(place, context) {
        const { tag } = place.node;
        return tag && isUnknownTag(tag) ? swallowedBy(tag, place, context) : undefined;
      },
    },
  ],
});
