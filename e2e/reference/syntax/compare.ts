import { isDeepStrictEqual } from "node:util";
import { contentOf } from "../../../src/core/parse/entries.ts";
import { jsonText, type Node, type Problem } from "../../../src/core/parse/index.ts";

/** The node as JSON text, or undefined if it holds a number that JSON has not. */
export function jsonOf(node: Node | undefined): string | undefined {
  if (!node) return "null";
  const content = contentOf(node);
  if (content.kind === "scalar") return jsonText(content.value);
  if (content.kind === "list") {
    const items = content.items.map(jsonOf);
    return items.includes(undefined) ? undefined : `[${items.join()}]`;
  }
  const members = content.entries
    .filter((entry) => !entry.overriddenBy)
    .map(({ name, value }) => [JSON.stringify(name), jsonOf(value)]);
  if (members.some(([, value]) => value === undefined)) return undefined;
  return `{${members.map((member) => member.join(":")).join()}}`;
}

export const sameJson = (ours: string, theirs: string): boolean =>
  isDeepStrictEqual(JSON.parse(ours), JSON.parse(theirs));

export function isSameError(problem: Problem, error: string | undefined): boolean {
  if (error === undefined) return false;
  if (problem.paraphrased || problem.message === error) return true;
  // With several such keys in one document, Go names any one of them.
  return problem.code === "unsupported-key" && /^unsupported map key/i.test(error);
}

export const difference = (input: string, ours: unknown, theirs: unknown): string =>
  `${JSON.stringify(input)}\n  ours:   ${JSON.stringify(ours)}\n  theirs: ${JSON.stringify(theirs)}`;
