import {
  type ContentNode,
  contentOf,
  type MapNode,
  type ParsedDocument,
} from "../../parse/index.ts";
import { stringAt } from "../../schema/index.ts";
import { lineEndAt, lineStartAt } from "../../text/line-breaks.ts";
import { applyEdits, type Span } from "../../text/span.ts";
import { isFromServer, objectsIn } from "../signs.ts";
import type { PasteHelp } from "../types.ts";
import { isAdded } from "./server-fields.ts";

/** The text to delete so that the entries from `first` to `last` leave a map that keeps another. */
function spanOfRun(map: MapNode, first: number, last: number, text: string): Span | undefined {
  const [before, start, end, after] = [first - 1, first, last, last + 1].map((at) => map.pairs[at]);
  if (!start || !end) return undefined;
  if (map.flow) {
    return after
      ? { from: start.key.from, to: after.key.from }
      : before && { from: before.value.to, to: end.value.to };
  }
  const from = lineStartAt(text, start.key.from);
  if (text.slice(from, start.key.from).trim() !== "")
    return after && { from: start.key.from, to: after.key.from };
  // A block value may take its last line break with it.
  const lineEnd = lineEndAt(text, text.slice(0, end.value.to).trimEnd().length);
  return { from, to: Math.min(text.length, lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1)) };
}

/** What to delete inside a node, or "all" for a map that holds nothing else. */
function deletionsIn(
  node: ContentNode,
  path: string,
  object: ContentNode,
  text: string,
): Span[] | "all" {
  const inside = (child: ContentNode, step: string): Span[] | "all" =>
    deletionsIn(child, `${path} ${step}`, object, text);
  if (node.kind === "scalar") return [];
  if (node.kind === "list") {
    return node.items.flatMap((item) => {
      const spans = inside(contentOf(item), "-");
      return spans === "all" ? [] : spans;
    });
  }
  const each = node.entries.map(({ name, value }) =>
    isAdded(path, name, contentOf(value), object) ? "all" : inside(contentOf(value), name),
  );
  if (each.length > 0 && each.every((spans) => spans === "all")) return "all";
  let runStart = 0;
  return each.flatMap((spans, index) => {
    if (spans !== "all") return spans;
    if (each[index - 1] !== "all") runStart = index;
    return each[index + 1] === "all" ? [] : (spanOfRun(node, runStart, index, text) ?? []);
  });
}

function tidied({ root, text, comments }: ParsedDocument): string {
  if (!root) return text;
  const top = contentOf(root);
  const objects = objectsIn(root).filter(isFromServer);
  const spans = objects.flatMap((object) => {
    // A custom resource may share its kind's name with a built-in one.
    const isBuiltIn = !stringAt(object, "apiVersion")?.includes(".");
    const found = deletionsIn(
      object,
      (isBuiltIn && stringAt(object, "kind")) || "Custom",
      object,
      text,
    );
    return found === "all" ? [] : found;
  });
  if (top.kind === "map" && objects.length > 0 && objects[0] !== top) {
    const at = top.entries.findIndex(({ name }) => name === "metadata");
    const ofList = spanOfRun(top, at, at, text);
    if (ofList) spans.push(ofList);
  }
  const holdsComment = (span: Span): boolean =>
    comments.some(({ from }) => from >= span.from && from < span.to);
  return applyEdits(
    text,
    spans
      .sort((a, b) => a.from - b.from)
      .filter((span) => !holdsComment(span))
      .map((span) => ({ ...span, insert: "" })),
  );
}

const tidiedTexts = new WeakMap<ParsedDocument, string>();

/** For what `kubectl get -o yaml` prints: the same text without what the server added. */
export function withoutServerFields(documents: readonly ParsedDocument[]): PasteHelp | undefined {
  const texts = documents.map((parsed) => {
    // An alias may lean on what would be deleted; a server's output has none.
    if (parsed.expansion.values > 0) return parsed.text;
    const text = tidiedTexts.get(parsed) ?? tidied(parsed);
    tidiedTexts.set(parsed, text);
    return text;
  });
  if (texts.every((text, index) => text === documents[index]?.text)) return undefined;
  return {
    kind: "from-server",
    message:
      "This was read from a cluster. It has the status, identifiers, addresses and defaults that the server added, which a manifest does not need.",
    yaml: texts.join(""),
  };
}
