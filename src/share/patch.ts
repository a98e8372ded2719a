import { editBetween } from "../core/text/index.ts";

/** How to get `text` from `base`: the lengths of their common start and end, and what is between. */
export function writePatch(base: string, text: string): string {
  const { from, to, insert } = editBetween(base, text);
  return `${from},${base.length - to}\n${insert}`;
}

export function applyPatch(base: string, patch: string): string {
  const [line, head, tail] = /^(\d+),(\d+)\n/.exec(patch) ?? [];
  if (line === undefined) return base;
  return (
    base.slice(0, Number(head)) + patch.slice(line.length) + base.slice(base.length - Number(tail))
  );
}
