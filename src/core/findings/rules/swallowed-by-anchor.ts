import { defineRule } from "../rule.ts";
import { swallowedBy } from "../shared/swallowed.ts";
import { cutByComment } from "./cut-by-comment.ts";
import { notBase64 } from "./not-base64.ts";

export const swallowedByAnchor = defineRule({
  id: "swallowed-by-anchor",
  summary: "A leading & starts an anchor, which is not part of the value.",
  help: "In password: &abc the whole word is an anchor's name, and the value is empty. Put the value in quotes.",
  severity: "warning",
  supersedes: [cutByComment, notBase64],
  places: [
    {
      has: "tag-or-anchor",
      check(place, context) {
        const { anchor } = place.node;
        const isSwallowed = anchor && context.swallowed(place)?.by === "anchor";
        return isSwallowed ? swallowedBy(anchor, place, context) : undefined;
      },
    },
  ],
});
