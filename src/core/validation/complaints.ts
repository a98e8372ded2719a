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

/** The last names of a field's path, which tell it from its like: `secretKeyRef.name`, `env[2].name`. */
function shortPath({ step, parent }: Field, names: number): string {
  if (!parent || names === 0) return "";
  if (typeof step === "number") return `${shortPath(parent, names)}[${step}]`;
  return [shortPath(parent, names - 1), step.slice(0, LONGEST_NAME)].filter(Boolean).join(".");
}

const label = (field: Field): string =>
  field.isKey && field.parent
    ? `This key of ${shortPath(field.parent, 1)}`
    : shortPath(field, 2) || "This";

// The server quotes a value of any length.
export const LONGEST_SHOWN = 2000;
const LONGEST_NAME = 60;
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

const CELL_WIDTH = 45;

const IN_BRIEF: Readonly<Record<string, string>> = {
  [REQUIRED]: "Required",
  "Unsupported value": "Not one of the allowed values",
  "Duplicate value": "Repeats an earlier one",
  Forbidden: "Not allowed here",
};

function inBrief(field: Field, type: string, words: string): string {
  const { isKey, step, parent, place } = field;
  if (!place) return `Needs ${label(field)}`;
  if (words.length <= CELL_WIDTH)
    return words.replace(/^(is )?(.)/, (_, _is, first: string) => first.toUpperCase());
  const isNamed = parent?.type?.kind === "object" && place.node.kind === "scalar";
  return IN_BRIEF[type] ?? `Not a valid ${isKey ? "key" : isNamed ? step : "value"}`;
}

function complain(field: Field, parts: readonly string[], words: string, extra: Extra = {}): void {
  const { run, anchor: place } = field;
  if (run.blind || !place) return;
  const absent = field.place ? run.absent : field;
  const plain = (extra.words ?? words).replaceAll("`", "");
  run.caught.push({
    absent,
    place,
    onKey: field.isKey || !field.place || place.node.kind !== "scalar",
    message: [extra.path ?? serverPath(field), ...parts].filter(Boolean).join(": "),
    why: inBrief(field, parts[0] ?? "", plain),
    problem: `${label(field)} ${plain}.`,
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
  const demand = extra?.words?.startsWith("must be") ? `; it ${extra.words}` : "";
  const words = field.place ? extra?.words : absence(field) + demand;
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
