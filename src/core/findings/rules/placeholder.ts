import { resolvePlain } from "../../parse/index.ts";
import type { Place } from "../../schema/types.ts";
import { spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { excerpt, fieldName } from "../wording.ts";

const VARIABLE = /\$\{[^${}]+\}|\$[A-Z_][A-Z\d_]*/g;

function check(place: Place): Report | undefined {
  const { node, type } = place;
  const isText = type.kind === "string" || type.kind === "bytes" || type.kind === "time";
  if (node.kind !== "scalar" || (isText && !type.guessed)) return undefined;
  // `${HOST}:80` and `${SIZE}Gi` are text whatever is filled in.
  if (typeof resolvePlain(node.text.replace(VARIABLE, "1")) === "string") return undefined;
  return {
    ...spanOf(node),
    place,
    why: "In quotes it would always be a string",
    message: () =>
      `${excerpt(node.text)} has no quotes, so what is filled in for it may be a number or a boolean. KYAML and JSON have to quote it, which makes ${fieldName(place)} a string whatever is filled in. Fill it in first or, if it is always text, put it in quotes.`,
    loss: ["kyaml", "json"],
    lossOnly: true,
  };
}

export const placeholder = defineRule({
  id: "placeholder",
  summary: "An unquoted placeholder cannot be written in KYAML or JSON.",
  help: "What is filled in for a bare ${VAR} may be read as a number or a boolean; in quotes it is always a string. This is no fault of the file, and only stands against converting it.",
  severity: "warning",
  places: [{ has: "placeholder", is: ["plain"], ifText: "$", check }],
});
