import {
  type Content,
  editsInBlock,
  type Embedded,
  filledIn,
  findEmbedded,
  isFaultOfMarks,
} from "../../embedded/index.ts";
import { parseDocument, scalarSourceMap, splitStream } from "../../parse/index.ts";
import type { ParsedDocument, ScalarNode } from "../../parse/tree.ts";
import { readAll } from "../../readers/index.ts";
import type { FileContext } from "../../role/types.ts";
import type { Place } from "../../schema/types.ts";
import { originOf } from "../../text/source-map.ts";
import { type Edit, shift, type Span } from "../../text/span.ts";
import { RuleContext } from "../context.ts";
import { toFinding } from "../finding.ts";
import type { Diagnostic, Report } from "../rule.ts";
import { duplicateKey } from "../rules/duplicate-key.ts";
import { silencer } from "../silence.ts";
import type { Finding } from "../types.ts";
import { excerpt, shortPath } from "../wording.ts";
import { asConfiguration, brokenJson } from "./configuration.ts";

/** A patch in a Flux Kustomization may hold a HelmRelease that holds a patch. */
const DEEPEST = 3;
const MOST_FINDINGS_EACH = 1000;

/** The ordinary rules, which work on a child document unchanged. */
export interface Rules {
  readonly document: (child: RuleContext) => Diagnostic[];
  readonly places: (root: Place, child: RuleContext) => Diagnostic[];
}

/** The way from a child's text to its parent's. */
interface Outwards {
  readonly span: (span: Span) => Span;
  readonly edits: (edits: readonly Edit[]) => readonly Edit[] | undefined;
}

const LISTED_AS: Readonly<Record<Content, FileContext["listedAs"]>> = {
  patch: "patch",
  values: "values",
  yaml: "values",
  json: "values",
};

function childOf(parsed: ParsedDocument, embedded: Embedded, parent: RuleContext): RuleContext {
  const { content, target } = embedded;
  const environment = parent.environment.within({ listedAs: LISTED_AS[content], target });
  const typed = environment.type(parsed);
  return new RuleContext(typed, readAll(typed), environment);
}

/** kubectl takes the outer value whatever is in it, so no fix of what is inside is sure. */
function lift(finding: Finding, { place }: Embedded, outwards: Outwards): Report {
  const { why, message, severity, field, outcomes, silent, question } = finding;
  const fixes = question ? [question.choices.text.fix ?? []].flat() : finding.fixes;
  const outer = shortPath(place);
  return {
    ...outwards.span(finding),
    why,
    severity,
    message: `In ${outer}: ${message}`,
    inner: { field: excerpt(field ? `${outer} → ${field}` : outer, 200), outcomes, silent },
    fixes: fixes.map(({ label, edits }) => ({
      label: question ? `Write ${label}` : label,
      edits: outwards.edits(edits),
    })),
  };
}

function standing(diagnostics: Diagnostic[], child: RuleContext): Diagnostic[] {
  if (diagnostics.length === 0) return diagnostics;
  const isSilenced = silencer(child);
  return diagnostics
    .filter((each) => !each.report.lossOnly && !isSilenced(each))
    .slice(0, MOST_FINDINGS_EACH);
}

/** Helm values as a map: the outer document's own reports on them come first. */
function inMap(
  embedded: Embedded,
  known: Set<number>,
  parent: RuleContext,
  rules: Rules,
): Diagnostic[] {
  const child = childOf({ ...parent.typed.parsed, root: embedded.place.node }, embedded, parent);
  const found = child.typed.root ? rules.places(child.typed.root, child) : [];
  const same: Outwards = { span: ({ from, to }) => ({ from, to }), edits: (edits) => edits };
  return standing(
    found.filter(({ report }) => !known.has(report.from)),
    child,
  ).map((each) => ({
    rule: each.rule,
    report: lift(toFinding(each, child), embedded, same),
  }));
}

function outwardsFrom(node: ScalarNode, start: number, source: string): Outwards {
  const map = lazily(() => scalarSourceMap(source, node));
  return {
    span: (span) => originOf(map(), shift(span, start)),
    edits: (edits) =>
      editsInBlock(
        edits.map((edit) => shift(edit, start)),
        node,
        map(),
        source,
      ),
  };
}

const lazily = <T>(make: () => T): (() => T) => {
  let value: T | undefined;
  return () => (value ??= make());
};

function inText(
  embedded: Embedded,
  node: ScalarNode,
  parent: RuleContext,
  rules: Rules,
): Diagnostic[] {
  const { content } = embedded;
  const { text } = node;
  const filled = filledIn(text);
  if (content === "json") {
    const broken = filled && brokenJson(filled, embedded.place);
    if (!broken) return [];
    const span = outwardsFrom(node, 0, parent.text).span(broken.report);
    return [{ ...broken, report: { ...broken.report, ...span } }];
  }
  // A template's conditions may leave only one of two keys, and Fluent Bit reads them as a list.
  const mayRepeatKeys = filled === undefined || /fluent-?bit/i.test(shortPath(embedded.place));
  return splitStream(text).flatMap(({ from, to, mode }) => {
    const parsed = parseDocument(text.slice(from, to), mode);
    // The limit on aliases is for a whole text, so one inside it gets no allowance of its own.
    if (parsed.expansion.values > to - from) return [];
    const { problem } = parsed;
    if (problem && isFaultOfMarks(problem, parsed.text, filled?.slice(from, to), mode)) return [];
    const child = childOf(parsed, embedded, parent);
    const outwards = outwardsFrom(node, from, parent.text);
    return standing(rules.document(child), child).flatMap((each) => {
      if (mayRepeatKeys && each.rule === duplicateKey) return [];
      const own = toFinding(each, child);
      const finding = content === "yaml" ? asConfiguration(own, each.rule, parsed) : own;
      return finding ? { rule: each.rule, report: lift(finding, embedded, outwards) } : [];
    });
  });
}

/** What the rules report on the documents inside a document, at their place in the outer text. */
export function diagnoseEmbedded(
  outer: readonly Diagnostic[],
  context: RuleContext,
  depth: number,
  rules: Rules,
): Diagnostic[] {
  const all = depth < DEEPEST ? findEmbedded(context.typed) : [];
  if (all.length === 0) return [];
  const known = new Set(outer.map(({ report }) => report.from));
  return all.flatMap((embedded) => {
    const { node } = embedded.place;
    return node.kind === "scalar"
      ? inText(embedded, node, context, rules)
      : inMap(embedded, known, context, rules);
  });
}
