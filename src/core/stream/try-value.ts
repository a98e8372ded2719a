import type { Finding } from "../findings/types.ts";
import { resolveUnder, type Scalar } from "../parse/index.ts";
import { READERS } from "../readers/index.ts";
import type { Outcome, Reader, Reading } from "../readers/types.ts";
import { numberText, stringLiteral } from "../render/index.ts";
import { childNamed, type Place } from "../schema/index.ts";
import { replaceLineBreaks } from "../text/line-breaks.ts";
import { Document } from "./document.ts";
import { loadFor } from "./loading.ts";
import { Scope } from "./scope.ts";
import { DocumentText } from "./document-text.ts";
import { CONFIG_MAP_HEAD } from "./wrap.ts";

/** One spelling of a value in a ConfigMap's data, as the panes would show it. */
export interface ValueRow {
  readonly written: string;
  readonly outcomes: Readonly<Record<Reader, Outcome>>;
  /** The errors and warnings. A value that every reader keeps may still have some. */
  readonly findings: readonly Pick<Finding, "rule" | "severity" | "why">[];
  /** By the YAML 1.1 specification, which no tool of Kubernetes follows exactly. */
  readonly yaml11: string;
}

function show(value: Scalar | Date): string {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? "a date" : `date ${value.toISOString()}`;
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "number" ? numberText(value) : String(value);
}

function outcomeAt(place: Place | undefined, reading: Reading): Outcome {
  const outcome = place && reading.outcomes.get(place);
  if (outcome && (outcome.kind === "refused" || !reading.refusal)) return outcome;
  if (!place || reading.refusal) return { kind: "refused" };
  if (place.node.kind !== "scalar") return { kind: "changed", stored: `a ${place.node.kind}` };
  return { kind: reading.swallowed.has(place) ? "changed" : "kept", stored: reading.keptAs(place) };
}

function underYaml11(place: Place | undefined): string {
  if (place?.node.kind !== "scalar") return place ? `a ${place.node.kind}` : "refused";
  const { style, tag, text, value } = place.node;
  return show(style === "plain" && !tag ? resolveUnder(text, "1.1") : value);
}

function rowFor(written: string): ValueRow {
  const source = new DocumentText(`${CONFIG_MAP_HEAD}data:\n  k: ${written}\n`, "yaml");
  const { typed, readings, analysis } = new Document(source, new Scope([source], {}));
  const place = childNamed(childNamed(typed.root, "data"), "k");
  const outcomes = Object.fromEntries(
    READERS.map((reader) => [reader, outcomeAt(place, readings[reader])]),
  ) as Record<Reader, Outcome>;
  return {
    written,
    outcomes,
    findings: analysis.findings
      .filter(({ severity }) => severity !== "note")
      .map(({ rule, severity, why }) => ({ rule, severity, why })),
    yaml11: underYaml11(place),
  };
}

/** What becomes of one line of text as a value, bare and in quotes. */
export async function tryValue(text: string): Promise<{ bare: ValueRow; quoted: ValueRow }> {
  await Promise.all(READERS.flatMap((reader) => loadFor([], undefined, reader) ?? []));
  // Only spaces and tabs: a no-break space is part of the value.
  const line = replaceLineBreaks(text, " ").replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, "");
  return { bare: rowFor(line), quoted: rowFor(stringLiteral(line)) };
}
