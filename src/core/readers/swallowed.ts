import type { ContentNode, Node, ParsedDocument, Property, ScalarNode } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";
import { lineEndAt } from "../text/line-breaks.ts";
import type { Span } from "../text/span.ts";
import { looksCut } from "./cut-by-comment.ts";

/** A scalar that loses text to syntax. The span is all that was written for it. */
export interface Swallowed extends Span {
  readonly by: "tag" | "anchor" | "comment";
  /** The tag, the anchor or the comment. */
  readonly lost: Span;
}

const STANDARD_TAG =
  /^!(!|<tag:yaml\.org,2002:)(str|int|float|bool|null|binary|timestamp|map|seq|merge)>?$/;

/** go-yaml drops a tag that it does not know, and reads the rest. */
export const isUnknownTag = ({ source }: Property): boolean => !STANDARD_TAG.test(source);

const aliasTargets = new WeakMap<ParsedDocument, Set<ContentNode>>();

export function isAliased(node: ContentNode, parsed: ParsedDocument): boolean {
  let targets = aliasTargets.get(parsed);
  if (!targets) {
    const found = (targets = new Set());
    const visit = (written: Node): void => {
      if (written.kind === "alias") found.add(written.target);
      else if (written.kind === "list") written.items.forEach(visit);
      else if (written.kind === "map")
        for (const { key, value } of written.pairs) [key, value].forEach(visit);
    };
    if (parsed.root) visit(parsed.root);
    aliasTargets.set(parsed, targets);
  }
  return targets.has(node);
}

/** `password: !abc` and `password: &abc` are empty. */
function byProperty(node: ScalarNode, parsed: ParsedDocument): Swallowed | undefined {
  const { tag, anchor, to } = node;
  const from = Math.min(tag?.from ?? to, anchor?.from ?? to);
  if (tag && isUnknownTag(tag)) return { from, to, by: "tag", lost: tag };
  return anchor && node.from === node.to && !isAliased(node, parsed)
    ? { from, to, by: "anchor", lost: anchor }
    : undefined;
}

/** `note: build #42` is "build", and `channel: #deploys` is null. */
function byComment(place: Place, node: ScalarNode, text: string): Swallowed | undefined {
  const { type, parent } = place;
  const isEmpty = node.from === node.to;
  if (type.kind !== "string" && type.kind !== "unknown") return undefined;
  if (!isEmpty && typeof node.value !== "string") return undefined;
  if (parent && parent.node.kind !== "scalar" && parent.node.flow) return undefined;
  const from = node.to + 1;
  const comment = text.slice(from, lineEndAt(text, from)).trimEnd();
  if (!looksCut(place, node, comment)) return undefined;
  const lost = { from, to: from + comment.length };
  return { from: isEmpty ? from : node.from, to: lost.to, by: "comment", lost };
}

/** What syntax takes from a scalar before any reader sees it. */
export function swallowedText(
  place: Place,
  node: ScalarNode,
  parsed: ParsedDocument,
): Swallowed | undefined {
  const swallowed = (node.tag ?? node.anchor) && byProperty(node, parsed);
  if (swallowed) return swallowed;
  return node.style === "plain" && parsed.text.startsWith(" #", node.to)
    ? byComment(place, node, parsed.text)
    : undefined;
}
