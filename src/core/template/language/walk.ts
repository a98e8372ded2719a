import { firstIndex } from "../../text/first-index.ts";
import type { Operand, ParsedTemplate, Pipeline, TemplateNode } from "./tree.ts";

/** The action, or the opening of a block, that starts at an offset. */
export function nodeAt({ body, defines }: ParsedTemplate, from: number): TemplateNode | undefined {
  const search = (nodes: readonly TemplateNode[]): TemplateNode | undefined => {
    const node = nodes[firstIndex(nodes.length, (at) => (nodes[at]?.from ?? Infinity) > from) - 1];
    if (node?.from === from) return node;
    return node && "body" in node ? (search(node.otherwise) ?? search(node.body)) : undefined;
  };
  for (const nodes of [body, ...Array.from(defines.values(), (each) => each.body)]) {
    const found = search(nodes);
    if (found) return found;
  }
  return undefined;
}

/** The pipeline and those in its brackets. */
export const pipelinesIn = (pipeline: Pipeline): Pipeline[] => [
  pipeline,
  ...operandsOf(pipeline).flatMap((each) =>
    each.kind === "group" ? pipelinesIn(each.pipeline) : [],
  ),
];

export const operandsOf = ({ commands }: Pipeline): Operand[] =>
  commands.flatMap(({ head, args }) => [head, ...args]);

export const functionOf = (operand: Operand | undefined): string | undefined =>
  operand?.kind === "function" ? operand.name : undefined;
