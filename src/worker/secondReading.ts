import { type Reader, READER_INFO, type Stream } from "../core/index.ts";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** The path at which two JSON values first differ. */
function firstDifference(one: unknown, other: unknown, path: string): string | undefined {
  if (!isObject(one) || !isObject(other)) return one === other ? undefined : path;
  if (Array.isArray(one) !== Array.isArray(other)) return path;
  for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
    const found = firstDifference(one[key], other[key], path ? `${path}.${key}` : key);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** How a reader with a parser of its own disagrees with ours about a document, if it does. */
export function disagreement(stream: Stream, index: number, reader: Reader): string | undefined {
  const ours = stream.decoded(index, "json");
  // What JSON cannot hold is a loss or a finding already.
  if (!ours || "error" in ours) return undefined;
  const { label } = READER_INFO[reader];
  const theirs = stream.decoded(index, reader) ?? { json: "null" };
  if ("error" in theirs) return `${label} refuses this document: ${theirs.error}`;
  const path = firstDifference(JSON.parse(ours.json), JSON.parse(theirs.json), "");
  return path === undefined ? undefined : `${label} reads ${path || "this document"} otherwise`;
}
