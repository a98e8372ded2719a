import { invalid } from "../complaints.ts";
import { type Check, unchecked } from "../rule.ts";

type Part = readonly [name: string, least: number, most: number, words?: string];

const PARTS: readonly Part[] = [
  ["minute", 0, 59],
  ["hour", 0, 23],
  ["day of the month", 1, 31],
  ["month", 1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"],
  ["day of the week", 0, 6, "sun mon tue wed thu fri sat"],
];

const DESCRIPTOR = /^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly)$/;
const DURATION = /^[-+]?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[nuµμm]?s|m|h))+)$/;

/** A number, or the error of the cron library that the server uses. */
function numberIn(text: string, [, least, , words]: Part | readonly [] = []): number | string {
  const named = words?.split(" ").indexOf(text.toLowerCase()) ?? -1;
  if (named >= 0) return (least ?? 0) + named;
  if (!/^[-+]?\d+$/.test(text)) {
    return `failed to parse int from ${text}: strconv.Atoi: parsing "${text}": invalid syntax`;
  }
  return Number(text) < 0 ? `negative number (${text}) not allowed: ${text}` : Number(text);
}

function rangeError(range: string, part: Part): string | undefined {
  const [, least, most] = part;
  const [span = "", stepText, ...slashes] = range.split("/");
  const [first = "", last, ...hyphens] = span.split("-");
  const isAll = first === "*" || first === "?";
  const start = isAll ? least : numberIn(first, part);
  if (typeof start === "string") return start;
  if (!isAll && hyphens.length > 0) return `too many hyphens: ${range}`;
  const openEnd = isAll || stepText !== undefined ? most : start;
  const end = isAll || last === undefined ? openEnd : numberIn(last, part);
  if (typeof end === "string") return end;
  if (slashes.length > 0) return `too many slashes: ${range}`;
  const step = numberIn(stepText ?? "1");
  if (typeof step === "string") return step;
  if (start < least) return `beginning of range (${start}) below minimum (${least}): ${range}`;
  if (end > most) return `end of range (${end}) above maximum (${most}): ${range}`;
  if (start > end) return `beginning of range (${start}) beyond end of range (${end}): ${range}`;
  return step === 0 ? `step of range should be a positive number: ${range}` : undefined;
}

function scheduleError(text: string): [detail: string, words: string] | undefined {
  if (text.startsWith("@every ")) {
    const span = text.slice("@every ".length);
    if (DURATION.test(span)) return undefined;
    const detail = `failed to parse duration ${text}: time: invalid duration "${span}"`;
    return [detail, "needs a duration such as 1h30m after @every"];
  }
  if (text.startsWith("@")) {
    if (DESCRIPTOR.test(text)) return undefined;
    const words = "knows only @yearly, @monthly, @weekly, @daily, @hourly and @every";
    return [`unrecognized descriptor: ${text}`, words];
  }
  const fields: readonly string[] = text.match(/\S+/g) ?? [];
  if (fields.length !== PARTS.length) {
    return [
      `expected exactly 5 fields, found ${fields.length}: [${fields.join(" ")}]`,
      `needs five parts (minute, hour, day, month, day of the week), and has ${fields.length}`,
    ];
  }
  for (const [at, part] of PARTS.entries()) {
    for (const range of fields[at]?.split(",") ?? []) {
      const detail = range && rangeError(range, part);
      if (detail) return [detail, `has a bad ${part[0]}, which runs from ${part[1]} to ${part[2]}`];
    }
  }
  return undefined;
}

const LONGEST_SCHEDULE = 10_000;

export const schedule: Check = (field) => {
  if (field.text.length > LONGEST_SCHEDULE) return unchecked()(field);
  const [detail, words] = field.text.includes("TZ")
    ? ["cannot use TZ or CRON_TZ in schedule, use timeZone field instead"]
    : (scheduleError(field.text) ?? []);
  if (detail) invalid(field, detail, { words });
};

// Browsers also know Java's three-letter zones, such as PST, and offsets; Go does not.
const NOT_IN_GO = /^(?!CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET)[A-Z]{3}$|^[-+]/i;

/** The name as the time zone database spells it, or undefined if it has no such zone. */
function zoneNamed(name: string): string | undefined {
  if (NOT_IN_GO.test(name)) return undefined;
  try {
    const { timeZone } = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions();
    // Intl ignores letter case, and may answer with another name of the same zone.
    if (timeZone.toLowerCase() === name.toLowerCase()) return timeZone;
    return name.replace(/(?<=^|\/)[a-z]/g, (letter) => letter.toUpperCase());
  } catch {
    return undefined;
  }
}

export const timeZone: Check = (field) => {
  const { text } = field;
  const known = zoneNamed(text);
  if (known === text) return;
  invalid(field, text ? `unknown time zone ${text}` : "timeZone must be nil or non-empty string", {
    words: "must name a zone of the tz database, such as Europe/Oslo",
    evident: known === undefined ? undefined : { text: known, sure: false },
  });
};
