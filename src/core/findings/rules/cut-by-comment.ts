import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { insertAt, quoted, replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { isDataEntry, isLeftOut } from "../shared/places.ts";
import { describe, excerpt, fieldName, whatReadersDo } from "../wording.ts";
import { nullAsString } from "./null-as-string.ts";

function check(place: Place, context: RuleContext): Report | undefined {
  const { node } = place;
  const swallowed = context.swallowed(place);
  if (node.kind !== "scalar" || swallowed?.by !== "comment") return undefined;
  const [span, comment] = [spanOf(swallowed), swallowed.lost];
  const isEmpty = isLeftOut(place);
  const rest = context.source(comment);
  const whole = isEmpty ? rest : `${node.text} ${rest}`;
  return {
    ...span,
    place,
    why: "A # after a space starts a comment",
    message: () =>
      `${excerpt(rest)} is read as a comment, so ${fieldName(place)} is ${describe(node)}${isEmpty ? whatReadersDo(place, context) : ""}.`,
    outcome: { kind: "changed" },
    question: {
      text: {
        label: `the text "${excerpt(whole, 30)}"`,
        edits: replace(span, quoted(whole, context)),
        meant: { value: whole, absorbsCommentAt: comment.from },
      },
      value: {
        label: "a comment",
        edits: insertAt(comment.from + 1, " "),
        meant: { value: node.value },
      },
      preselected: isEmpty && isDataEntry(place) ? "text" : "value",
    },
  };
}

export const cutByComment = defineRule({
  id: "cut-by-comment",
  summary: "A # after a space starts a comment, which is not part of the value.",
  help: 'In note: build #42 the value is "build", and channel: #deploys has none. Put the text in quotes or, if it is a comment, write a space after the #.',
  severity: "warning",
  supersedes: [nullAsString],
  places: [{ has: "not-kept", is: ["plain", "null"], check }],
});
