import { goQuote, goString } from "../parse/index.ts";
import { sentJson, sortedChildren, writeJson } from "../readers/json.ts";
import type { FieldKind } from "../schema/index.ts";
import type { Field } from "./field.ts";
import { serverPath } from "./server-path.ts";
import type { Evident, Fault } from "./types.ts";

/** What sets a complaint apart from the usual. */
export interface Extra {
  /** The plain words after the field's name, where the server's are not plain or hold the value. */
  readonly words?: string;
  /** The path that the server names, where that is not the field's own. */
  readonly path?: string;
  /** The value as the server prints it, where that is not the field's own. */
  readonly shown?: string;
  readonly severity?: Fault["severity"];
  readonly omission?: true;
  readonly evident?: Evident;
}

function label({ step, parent, isKey }: Field): string {
  if (isKey) return "This key";
  if (!parent) return "This";
  if (typeof step === "number") return parent.step ? `This item of ${parent.step}` : "This item";
  return parent.place?.type.kind === "map" ? "This value" : step;
}

// The server quotes a value of any length.
const LONGEST_SHOWN = 2000;
const REQUIRED = "Required value";

const ZERO_VALUES: Partial<Record<FieldKind, string>> = {
  string: '""',
  integer: "0",
  "int-or-string": "0",
};

/** A field's value as the server prints it in an error. */
export function shown({ place, isKey, step, type }: Field): string {
  if (isKey) return goQuote(String(step));
  if (place?.node.kind !== "scalar") {
    if (!place) return ZERO_VALUES[type?.kind ?? "string"] ?? "null";
    const own = (each: typeof place): string | undefined =>
      each.node.kind === "scalar" ? sentJson(each) : undefined;
    return writeJson(place, own, sortedChildren);
  }
  const value = place.node.value ?? "";
  return typeof value === "string" ? goQuote(value) : goString(value);
}

function complain(field: Field, parts: readonly string[], words: string, extra: Extra = {}): void {
  const { run, anchor: place } = field;
  if (run.blind || !place) return;
  const absent = field.place ? run.absent : field;
  run.caught.push({
    absent,
    place,
    onKey: field.isKey || !field.place || place.node.kind !== "scalar",
    message: [extra.path ?? serverPath(field), ...parts].filter(Boolean).join(": "),
    problem: `${label(field)} ${(extra.words ?? words).replaceAll("`", "")}.`,
    isMissing: !field.place || parts[0] === REQUIRED,
    severity: extra.severity ?? "error",
    omission: extra.omission ?? absent !== undefined,
    evident: extra.evident,
  });
}

const absence = ({ place }: Field): string => (place ? "may not be empty" : "is missing");

export function missing(field: Field, detail = "", extra?: Extra): void {
  const words = absence(field) + (detail && `: ${detail}`);
  complain(field, [REQUIRED, detail], words, { omission: true, ...extra });
}

export function invalid(field: Field, detail: string, extra?: Extra): void {
  const value = (extra?.shown ?? shown(field)).slice(0, LONGEST_SHOWN);
  const words = field.place ? extra?.words : absence(field);
  complain(field, ["Invalid value", value, detail], detail, { ...extra, words });
}

export function forbidden(field: Field, detail: string, extra?: Extra): void {
  complain(field, ["Forbidden", detail], detail, extra);
}

export function duplicate(field: Field, extra?: Extra): void {
  const words = "repeats an earlier one, and must be unique";
  complain(field, ["Duplicate value", extra?.shown ?? shown(field)], words, extra);
}

export function notFound(field: Field, words: string, extra?: Extra): void {
  complain(field, ["Not found", shown(field)], words, { omission: true, ...extra });
}

export function tooLong(field: Field, most: number, extra?: Extra): void {
  const detail = `may not be more than ${most} ${most === 1 ? "byte" : "bytes"}`;
  complain(field, ["Too long", detail], detail, extra);
}

export function tooMany(field: Field, count: number, most: number, extra?: Extra): void {
  const detail = `must have at most ${most} ${most === 1 ? "item" : "items"}`;
  complain(field, ["Too many", String(count), detail], detail, extra);
}

const CHOICES_NAMED = 12;

export function unsupported(field: Field, values: readonly string[], extra?: Extra): void {
  const named = values.filter(Boolean);
  const last = named.length > CHOICES_NAMED ? "another listed value" : named.pop();
  const choices = [named.slice(0, CHOICES_NAMED).join(", "), last].filter(Boolean).join(" or ");
  const supported = `supported values: ${values.map(goQuote).join(", ")}`;
  const words = `${field.place ? "" : "is missing; it "}must be ${choices}`;
  complain(field, ["Unsupported value", shown(field), supported], words, extra);
}
