import { type Document, isMap, isPair, isScalar, isSeq, parseAllDocuments } from "yaml";
import { contentOf, isLimit, jsonText, type Scalar } from "../../parse/index.ts";
import type { Place } from "../../schema/index.ts";
import {
  changed,
  isElement,
  NO_READING,
  type Outcomes,
  refused,
  writtenText,
} from "../outcomes.ts";
import type { Decoded, ReaderInput, Reading } from "../types.ts";

// The package's own test for duplicates compares every pair of keys.
const OPTIONS = { intAsBigInt: true, uniqueKeys: false, logLevel: "silent" } as const;

const ONLY_HERE_NOTE = "Kubernetes cannot parse this, so it is not shown line by line.";
const MERGE_NOTE =
  "YAML 1.2 has no merge, so << is an ordinary key. Many tools merge all the same.";

/** What the package read, by where it is written. */
interface Scalars {
  readonly values: Map<number, Scalar>;
  readonly duplicates: Set<number>;
}

function collect(node: unknown, into: Scalars): void {
  if (isScalar(node) && node.range && node.range[1] > node.range[0]) {
    const { value } = node;
    const isPlain = value === null || typeof value !== "object";
    into.values.set(node.range[0], isPlain ? (value as Scalar) : (node.source ?? ""));
  } else if (isPair(node)) [node.key, node.value].forEach((each) => collect(each, into));
  else if (isSeq(node) || isMap(node)) {
    const seen = new Set<unknown>();
    for (const item of node.items) {
      collect(item, into);
      if (!isMap(node) || !isPair(item) || !isScalar(item.key)) continue;
      if (seen.has(item.key.value)) into.duplicates.add(item.key.range?.[0] ?? 0);
      seen.add(item.key.value);
    }
  }
}

const show = (value: Scalar): string => jsonText(value) ?? String(value);

/** Whether a value is no longer the text that was written, where text may have been meant. */
function isChanged(place: Place, value: Scalar): boolean {
  const { kind } = place.type;
  const written = writtenText(place);
  if (typeof value === "string")
    return (
      kind === "boolean" && place.node.kind === "scalar" && typeof place.node.value === "boolean"
    );
  if (value === null) return kind === "string" && isElement(place);
  if (kind === "string") return true;
  if (typeof value === "boolean") return false;
  const inKubernetes = place.node.kind === "scalar" ? place.node.value : null;
  return kind === "unknown" ? show(value) !== written : Number(value) !== Number(inKubernetes);
}

function toJson(value: unknown): string {
  if (value instanceof Map) {
    const entries = [...value].map(([key, each]) => {
      const name = typeof key === "object" && key !== null ? toJson(key) : String(key ?? "");
      return `${JSON.stringify(name)}:${toJson(each)}`;
    });
    return `{${entries.join(",")}}`;
  }
  if (Array.isArray(value)) return `[${value.map(toJson).join(",")}]`;
  return typeof value === "bigint" ? String(value) : (JSON.stringify(value) ?? "null");
}

function decode(document: Document | undefined, refusal: string | undefined): Decoded | undefined {
  if (refusal !== undefined) return { error: refusal };
  try {
    const value: unknown = document?.toJS({ mapAsMap: true });
    return value === null || value === undefined ? undefined : { json: toJson(value) };
  } catch (error) {
    // An alias that is unknown, or that expands too far, shows only here.
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

export function readAsYaml12({ typed, survey }: ReaderInput): Reading {
  const { text, problem } = typed.parsed;
  if (problem && isLimit(problem)) {
    const notApplicable = `Past a limit of the playground: ${problem.message}.`;
    return { ...NO_READING, notApplicable, decode: () => ({ error: notApplicable }) };
  }
  if (!survey && !problem) return NO_READING;
  const documents = parseAllDocuments(text, OPTIONS);
  const [document] = documents;
  const scalars: Scalars = { values: new Map(), duplicates: new Set() };
  collect(document?.contents, scalars);
  const [error] = documents.flatMap(({ errors }) => errors);
  const decoded = problem && !error ? decode(document, undefined) : undefined;
  const refusal =
    error?.message.replace(/:?\n[^]*/, "") ??
    (decoded && "error" in decoded ? decoded.error : undefined) ??
    (scalars.duplicates.size > 0 ? "Map keys must be unique" : undefined);
  const shared = { ...NO_READING, refusal, decode: () => decode(document, refusal) };
  if (!survey) return { ...shared, notes: refusal === undefined ? [ONLY_HERE_NOTE] : [] };

  const valueOf = ({ node }: Place): Scalar => {
    const own = node.kind === "scalar" ? node.value : null;
    return node.from < node.to && scalars.values.has(node.from)
      ? (scalars.values.get(node.from) ?? null)
      : own;
  };
  const outcomes: Outcomes = new Map();
  const keys: Outcomes = new Map();
  let hasMerge = false;
  const visit = (place: Place): void => {
    const { entry, node } = place;
    if (entry?.mergedBy) hasMerge = true;
    else if (entry) {
      const at = contentOf(entry.key).from;
      const name = String(scalars.values.has(at) ? (scalars.values.get(at) ?? "") : entry.keyText);
      if (scalars.duplicates.has(at)) keys.set(place, refused("duplicate-key"));
      else if (name !== entry.keyText) keys.set(place, changed(JSON.stringify(name), "key-type"));
    }
    if (node.kind !== "scalar") return [...place.children, ...place.overridden].forEach(visit);
    const value = valueOf(place);
    if (isChanged(place, value))
      outcomes.set(place, changed(show(value), value === null ? "null" : "spelling"));
  };
  visit(survey.root);
  return {
    ...shared,
    outcomes,
    keys,
    swallowed: survey.swallowed,
    keptAs: (place) => show(valueOf(place)),
    notes: hasMerge ? [MERGE_NOTE] : [],
  };
}
