import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { decodedText, encodeBase64 } from "../shared/base64.ts";
import { isDataEntry } from "../shared/places.ts";
import { fieldName } from "../wording.ts";
import { notBase64 } from "./not-base64.ts";

const LONGEST_PASSWORD = 400;

/** A file ends in a line break as a matter of course. */
const NAMES_A_FILE = /\.(?!pass|token|secret|user)[a-z]+$|^auth$|htpasswd/i;

function check(place: Place, context: RuleContext): Report | undefined {
  const { node, entry, parent } = place;
  if (node.kind !== "scalar" || node.text.length > LONGEST_PASSWORD) return undefined;
  if (!isDataEntry(place) || parent?.entry?.name !== "data" || context.isRefused(place))
    return undefined;
  const word = /^([^\s{]+)\r?\n$/.exec(decodedText(node.text) ?? "")?.[1];
  if (word === undefined || NAMES_A_FILE.test(entry?.name ?? "")) return undefined;
  const edits = replace(node, JSON.stringify(encodeBase64(word)));
  return {
    ...spanOf(node),
    place,
    why: "The encoded text ends in a line break",
    message: `The text encoded in ${fieldName(place)} ends in a line break, as echo writes it without -n, so the line break becomes part of the password or token.`,
    fixes: [{ label: "Encode without it", edits }],
  };
}

export const base64LineBreak = defineRule({
  id: "base64-line-break",
  summary: "A password's base64 ends in a line break.",
  help: "echo adds a line break to what it prints, and base64 encodes that too, so the stored password is not the one that was typed. Use printf or echo -n, or put the plain text under stringData.",
  severity: "warning",
  supersedes: [notBase64],
  places: [{ is: ["plain", "quoted"], in: ["bytes"], check }],
});
