import type { Span } from "../../core/index.ts";
import { documentAt, type PaneName, type Result } from "./result.ts";

export type OutputName = Exclude<PaneName, "source">;

/** One key or value, in the source and in an output. */
export interface Link {
  readonly source: Span;
  readonly output: Span;
}

const LINK_SIZE = 4;
const SIDE = { source: 0, output: 2 } as const;

/**
 * The link nearest to an offset on one of its sides, among those that touch `within`. Of two that
 * are as near, as the copies of an alias are, it is the first.
 */
export function linkNear(
  result: Result,
  pane: OutputName,
  side: keyof Link,
  offset: number,
  within: Span,
): Link | undefined {
  const measuredIn = side === "source" ? "source" : pane;
  const place = documentAt(result, measuredIn, offset);
  if (!place) return undefined;
  const { links } = place.document[pane];
  const start = place[measuredIn];
  let best = -1;
  let least = Infinity;
  for (let at = 0; at < links.length && least > 0; at += LINK_SIZE) {
    const from = start + (links[at + SIDE[side]] ?? 0);
    const to = start + (links[at + SIDE[side] + 1] ?? 0);
    if (to < within.from || from > within.to) continue;
    const distance = Math.max(from - offset, offset - to, 0);
    if (distance < least) [best, least] = [at, distance];
  }
  if (best < 0) return undefined;
  const span = (at: number, by: number): Span => ({
    from: by + (links[at] ?? 0),
    to: by + (links[at + 1] ?? 0),
  });
  return {
    source: span(best + SIDE.source, place.source),
    output: span(best + SIDE.output, place[pane]),
  };
}
