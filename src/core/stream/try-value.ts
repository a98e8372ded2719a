import { parseDocument, resolveUnder, type Scalar } from "../parse/index.ts";
import { readAll } from "../readers/index.ts";
import { READERS, type Outcome, type Reader } from "../readers/types.ts";
import { numberText, stringLiteral } from "../render/index.ts";
import { attachTypes, childNamed } from "../schema/index.ts";
import { CONFIG_MAP_HEAD } from "./wrap.ts";

/** One spelling of a value in a ConfigMap's data, under every reader and both YAML versions. */
export interface ValueRow {
  readonly written: string;
  readonly outcomes: Readonly<Record<Reader, Outcome>>;
  readonly yaml11: string;
  readonly yaml12: string;
}

function show(value: Scalar | Date): string {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? "a date" : `date ${value.toISOString()}`;
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "number" ? numberText(value) : String(value);
}

function rowFor(written: string): ValueRow {
  const typed = attachTypes(
    parseDocument(`${CONFIG_MAP_HEAD}data:\n  k: ${written}\n`, "yaml"),
    () => undefined,
  );
  const readings = readAll(typed);
  const data = typed.root && childNamed(typed.root, "data");
  const place = data && childNamed(data, "k");
  const outcomeFor = (reader: Reader): Outcome => {
    const reading = readings[reader];
    const outcome = place && reading.outcomes.get(place);
    if (outcome && (outcome.kind === "refused" || !reading.refusal)) return outcome;
    if (!place || reading.refusal) return { kind: "refused" };
    if (place.node.kind !== "scalar") return { kind: "changed", stored: `a ${place.node.kind}` };
    const cut = place.node.style === "plain" && place.node.text !== written;
    return { kind: cut ? "changed" : "kept", stored: reading.keptAs(place) };
  };
  const under = (version: "1.1" | "1.2"): string => {
    if (place?.node.kind !== "scalar") return place ? `a ${place.node.kind}` : "refused";
    const { style, tag, text, value } = place.node;
    return show(style === "plain" && !tag ? resolveUnder(text, version) : value);
  };
  const outcomes = Object.fromEntries(READERS.map((reader) => [reader, outcomeFor(reader)]));
  return {
    written,
    outcomes: outcomes as Record<Reader, Outcome>,
    yaml11: under("1.1"),
    yaml12: under("1.2"),
  };
}

/** What becomes of one line of text as a value, bare and in quotes. */
export function tryValue(text: string): { bare: ValueRow; quoted: ValueRow } {
  const line = text.replace(/[\r\n]+/g, " ").trim();
  return { bare: rowFor(line), quoted: rowFor(stringLiteral(line)) };
}
