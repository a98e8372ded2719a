import { parseDocument, splitStream } from "../../parse/index.ts";
import { shift, type Span } from "../../text/span.ts";
import { type Failure, refusal } from "../failure.ts";
import type { Location } from "../types.ts";
import { NotJson, valueOfTree } from "../values/from-tree.ts";
import { type Dict, dict, type Value } from "../values/value.ts";

/** How Helm merges values files and their documents: maps key by key, anything else whole. */
export function mergeFiles(earlier: Dict, later: Dict): Dict {
  const entries = new Map(earlier.entries);
  for (const [key, value] of later.entries) {
    const own = entries.get(key);
    entries.set(key, own?.kind === "map" && value.kind === "map" ? mergeFiles(own, value) : value);
  }
  return { ...later, entries };
}

export const noValues = (): Dict => ({ ...dict(), origin: { path: ".Values" } });

/** A values file as Helm reads it. Throws where Helm refuses it. */
export function readValues(file: string, text: string): Dict {
  let merged = noValues();
  for (const { from, to, mode } of splitStream(text)) {
    const at = (span: Span): Location => ({
      file,
      ...shift({ from: span.from, to: span.to }, from),
    });
    const refused = (cause: string, span: Span): Failure =>
      refusal(`cannot read ${file}: ${cause}`, at(span));
    const { root, problem } = parseDocument(text.slice(from, to), mode);
    if (problem) throw refused(problem.yamlMessage ?? problem.message, problem);
    if (!root) continue;
    let value: Value;
    try {
      value = valueOfTree(root, (path, node, key) => ({
        path,
        at: at(node),
        key: key && { path, at: at(key) },
      }));
    } catch (error) {
      throw error instanceof NotJson ? refused(error.message, error.span) : error;
    }
    if (value.kind === "map") merged = mergeFiles(merged, value);
    else if (value.kind !== "nil") throw refused("it needs a map at the top", root);
  }
  return merged;
}
