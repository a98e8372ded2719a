import { scanJson, skipJsonSpace } from "../../parse/index.ts";
import type { ParsedDocument } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import type { Diagnostic, Rule } from "../rule.ts";
import { duplicateKey } from "../rules/duplicate-key.ts";
import { syntax } from "../rules/syntax.ts";
import type { Finding } from "../types.ts";
import { shortPath } from "../wording.ts";

/** What go-yaml alone objects to, and the YAML specification allows. */
const ALLOWED_ELSEWHERE = new Set([
  "separator-content",
  "bad-directive",
  "collection-as-key",
  "unsupported-key",
]);

/** We do not know who reads a ConfigMap's YAML: a syntax error is a warning, a Norway value a note. */
export function asConfiguration(
  finding: Finding,
  rule: Rule,
  { problem }: ParsedDocument,
): Finding | undefined {
  const { wrote, why, field, severity } = finding;
  if (problem && field === "") {
    if (severity !== "error" || ALLOWED_ELSEWHERE.has(problem.code)) return undefined;
    const message = `this YAML does not parse. ${why}.`;
    return { ...finding, severity: "warning", message, outcomes: {} };
  }
  if (rule === duplicateKey && severity !== "note") {
    const message = `the key ${wrote} is written twice. Some programs refuse that, and the others keep one.`;
    return { ...finding, severity: "warning", message, outcomes: {} };
  }
  // The first reader is go-yaml with nothing around it.
  const [{ kind, stored } = {}] = Object.values(finding.outcomes);
  if (kind !== "changed" || stored === undefined) return undefined;
  const message = `a program that reads YAML as Kubernetes does gets ${stored} for ${wrote}. Which program reads this is not known.`;
  return { ...finding, severity: "note", message, outcomes: {}, silent: false };
}

/** The first fault in one JSON value or several. JSON with comments is some program's own dialect. */
export function brokenJson(text: string, place: Place): Diagnostic | undefined {
  for (let at = skipJsonSpace(text, 0); at < text.length;) {
    const { end, error } = scanJson(text, at);
    at = skipJsonSpace(text, end);
    if (!error) continue;
    const outsideStrings = text.replace(/"(?:[^"\\\n]|\\.)*"?/g, "");
    if (/\/[/*]|#/.test(outsideStrings) || !/^\s*[[{]/.test(text)) return undefined;
    const before = text.slice(0, end).trimEnd().length - 1;
    const isLastComma = text[before] === "," && /[\]}]/.test(text[end] ?? "");
    const from = isLastComma ? before : Math.min(end, text.trimEnd().length - 1);
    const why = isLastComma ? "JSON allows no comma before a closing bracket" : "This is not JSON";
    const field = shortPath(place);
    const message = `In ${field}: this JSON does not parse. ${isLastComma ? `${why}.` : `Go says: ${error}.`}`;
    const inner = { field, outcomes: {}, silent: false };
    return {
      rule: syntax,
      report: { from, to: from + 1, why, message, severity: "warning", inner },
    };
  }
  return undefined;
}
