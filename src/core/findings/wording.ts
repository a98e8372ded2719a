import { goString, type ContentNode } from "../parse/index.ts";
import { type Outcome, type Reader, READER_INFO, READERS } from "../readers/index.ts";
import { stepsTo } from "../schema/index.ts";
import type { FieldKind, Place } from "../schema/types.ts";
import { firstLine } from "../text/line-breaks.ts";
import type { RuleContext } from "./context.ts";

export const NEEDS: Record<FieldKind, string> = {
  string: "a string",
  boolean: "true or false",
  integer: "a whole number",
  number: "a number",
  "int-or-string": "a whole number or a string",
  quantity: "a quantity such as 500m or 1Gi",
  bytes: "base64 text",
  time: "a time such as 2024-01-01T10:00:00Z",
  list: "a list",
  map: "a map",
  object: "a map of fields",
  unknown: "a value that JSON can hold",
};

/** The start of a text's first line, short enough for a sentence or a table cell. */
export function excerpt(text: string, length = 60): string {
  const line = firstLine(text.slice(0, length));
  return line.length < text.length ? `${line.replace(/[\ud800-\udbff]$/, "")}…` : line;
}

export function listOf(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;
}

/** Such as `spec.containers[0].name`, with keys as written and long ones cut. Empty for the root. */
export function shortPath(place: Place): string {
  const steps = stepsTo(place).map(({ entry, index }, depth) =>
    entry ? `${depth ? "." : ""}${excerpt(entry.keyText, 100)}` : `[${index}]`,
  );
  return excerpt(steps.join(""), 200);
}

export function fieldName(place: Place): string {
  return shortPath(place) || "the document";
}

export function describe(node: ContentNode): string {
  if (node.kind !== "scalar") return `a ${node.kind}`;
  const { value } = node;
  if (value === null) return "null";
  if (typeof value === "string") return `the string ${JSON.stringify(excerpt(value))}`;
  if (typeof value === "boolean") return `the boolean ${value}`;
  return `the number ${Number.isFinite(Number(value)) ? value : goString(value)}`;
}

function action(reader: Reader, outcome: Outcome): [verb: string, object: string] {
  if (outcome.kind === "refused") return ["refuse", "it"];
  if (outcome.kind === "dropped") return ["drop", "the key"];
  const verb = outcome.onlySent ? "send" : READER_INFO[reader].verb.slice(0, -1);
  return [verb, excerpt(outcome.stored ?? "") || "nothing"];
}

/** Such as `Go and kubectl`: a tool's name stands for all of its readers. */
function namesOf(readers: readonly Reader[]): string {
  const names = readers.map((reader) => {
    const { tool, label } = READER_INFO[reader];
    const variants = READERS.filter((other) => READER_INFO[other].tool === tool);
    return variants.length > 1 && variants.every((other) => readers.includes(other)) ? tool : label;
  });
  return listOf([...new Set(names)]);
}

/** Whether a reader builds a refused value with no error, and leaves the refusal to kubectl. */
function passesOn(reader: Reader, place: Place, { typed, readings }: RuleContext): boolean {
  if (!READER_INFO[reader].builds || typed.role === "kustomization") return false;
  return readings[reader].outcomes.get(place)?.cause !== "unreadable";
}

/** Such as `: Go stores "false"; kubectl refuses it`, or nothing if they all keep the value. */
export function whatReadersDo(place: Place, context: RuleContext): string {
  const groups: { verb: string; object: string; readers: Reader[] }[] = [];
  for (const reader of context.likelyReaders) {
    const outcome = context.readings[reader].outcomes.get(place);
    if (!outcome || outcome.kind === "kept") continue;
    const [verb, object] = action(reader, outcome);
    const group = groups.find((each) => each.verb === verb && each.object === object);
    if (group) group.readers.push(reader);
    else groups.push({ verb, object, readers: [reader] });
  }
  let sentence = "";
  for (const { verb, object, readers } of groups) {
    const isPassedOn =
      verb === "refuse" && readers.every((reader) => passesOn(reader, place, context));
    const names = isPassedOn ? `after ${namesOf(readers)}, kubectl` : namesOf(readers);
    sentence += `${sentence ? ";" : ":"} ${names} ${verb}${names.includes(" and ") ? "" : "s"} ${object}`;
  }
  return sentence;
}

/** The sentence for a value whose type is not its field's. */
export function mismatchSentence(place: Place, context: RuleContext): string {
  const { node, type } = place;
  const wrote = excerpt(context.source(node)) || "An empty value";
  const needs =
    type.kind === "unknown"
      ? ", not as text"
      : `, but ${fieldName(place)} ${type.guessed ? "probably needs" : "needs"} ${NEEDS[type.kind]}`;
  return `${wrote} is read as ${describe(node)}${needs}${whatReadersDo(place, context)}.`;
}
