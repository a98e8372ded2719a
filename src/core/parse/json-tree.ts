import { LIMITS } from "../limits.ts";
import { markOverridden, type OpenEntry } from "./entries.ts";
import { scanJsonScalar, skipJsonSpace } from "./json-syntax.ts";
import { ParseError, tooDeep, tooManyValues } from "./faults.ts";
import { resolvePlain } from "./resolve.ts";
import type { ListNode, MapNode, Node, ScalarNode } from "./tree.ts";

/** The tree of the valid JSON value that starts at or after `offset`. */
export const jsonTree = (text: string, offset: number): Node =>
  valueAt(text, offset, 0, { values: -1 });

/** How many keys and values lie inside the root so far. */
interface Count {
  values: number;
}

function valueAt(text: string, offset: number, depth: number, count: Count): Node {
  const from = skipJsonSpace(text, offset);
  if (++count.values > LIMITS.documentValues)
    throw new ParseError(tooManyValues({ from, to: from + 1 }));
  if (text[from] !== "{" && text[from] !== "[") return scalarAt(text, from);
  if (depth === LIMITS.nesting) throw new ParseError(tooDeep({ from, to: from + 1 }));
  return text[from] === "{"
    ? mapAt(text, from, depth + 1, count)
    : listAt(text, from, depth + 1, count);
}

/** The start of the next member, or else the closing bracket. */
function skipComma(text: string, offset: number): number {
  const next = skipJsonSpace(text, offset);
  return text[next] === "," ? skipJsonSpace(text, next + 1) : next;
}

function mapAt(text: string, from: number, depth: number, count: Count): MapNode {
  const entries: OpenEntry[] = [];
  let offset = skipJsonSpace(text, from + 1);
  while (text[offset] !== "}") {
    const key = scalarAt(text, offset);
    count.values++;
    const value = valueAt(text, skipJsonSpace(text, key.to) + 1, depth, count);
    entries.push({ key, value, name: key.text, keyText: key.text });
    offset = skipComma(text, value.to);
  }
  markOverridden(entries);
  return { kind: "map", from, to: offset + 1, flow: true, pairs: entries, entries };
}

function listAt(text: string, from: number, depth: number, count: Count): ListNode {
  const items: Node[] = [];
  let offset = skipJsonSpace(text, from + 1);
  while (text[offset] !== "]") {
    const item = valueAt(text, offset, depth, count);
    items.push(item);
    offset = skipComma(text, item.to);
  }
  return { kind: "list", from, to: offset + 1, flow: true, items };
}

function scalarAt(document: string, from: number): ScalarNode {
  const to = scanJsonScalar(document, from).end;
  const written = document.slice(from, to);
  if (written.startsWith('"')) {
    const text = /[\\\ud800-\udfff]/.test(written)
      ? (JSON.parse(written) as string).replace(/\p{Surrogate}/gu, "\ufffd")
      : written.slice(1, -1);
    return { kind: "scalar", from, to, style: "double", text, value: text };
  }
  const resolved = resolvePlain(written);
  // A number too large for a float is text in YAML, but never in JSON.
  const value = typeof resolved === "string" ? Number(written) : resolved;
  return { kind: "scalar", from, to, style: "plain", text: written, value };
}
