import { goQuote } from "../../parse/index.ts";

interface Element {
  /** As Go's layouts spell it. */
  readonly layout: string;
  readonly pattern: RegExp;
  readonly range?: readonly [name: string, lowest: number, highest: number];
}

const literal = (layout: string): Element => ({ layout, pattern: new RegExp(`^${layout}`) });

const TO_THE_SECOND: readonly Element[] = [
  { layout: "2006", pattern: /^\d{4}/ },
  literal("-"),
  { layout: "01", pattern: /^\d\d/, range: ["month", 1, 12] },
  literal("-"),
  { layout: "02", pattern: /^\d\d/ },
  literal("T"),
  { layout: "15", pattern: /^\d\d?/, range: ["hour", 0, 23] },
  literal(":"),
  { layout: "04", pattern: /^\d\d/, range: ["minute", 0, 59] },
  literal(":"),
  { layout: "05", pattern: /^\d\d/, range: ["second", 0, 59] },
];
const ZONE: Element = { layout: "Z07:00", pattern: /^(?:Z|[+-]\d\d:\d\d)/ };

const SECONDS = [...TO_THE_SECOND, { layout: "", pattern: /^(?:[.,]\d+)?/ }, ZONE];
const MICROSECONDS = [...TO_THE_SECOND, { layout: ".000000", pattern: /^[.,]\d{6}/ }, ZONE];

/** Go checks an offset's numbers before its sign, and allows 24 hours and 60 minutes. */
function offsetOutOfRange(rest: string): "hour" | "minute" | undefined {
  const [, hours, minutes] = /^[^Z](\d\d):(?:(\d\d)|..)/.exec(rest) ?? [];
  return Number(minutes) > 60 ? "minute" : Number(hours) > 24 ? "hour" : undefined;
}

function isRealDay(text: string): boolean {
  const [year = 0, month = 0, day = 0] = text.slice(0, 10).split("-").map(Number);
  // The calendar repeats every 400 years, and Date reads small years as 19xx.
  return new Date(Date.UTC(2000 + (year % 400), month - 1, day)).getUTCDate() === day;
}

/** Why Go's `time.Parse` refuses a string as RFC 3339, which a `MicroTime` wants with six decimals. */
export function timeError(text: string, micro: boolean): string | undefined {
  const elements = micro ? MICROSECONDS : SECONDS;
  const subject = (): string => `parsing time ${goQuote(text)}`;
  let rest = text;
  for (const { layout, pattern, range } of elements) {
    const tooLarge = layout === ZONE.layout && offsetOutOfRange(rest);
    if (tooLarge) return `${subject()}: time zone offset ${tooLarge} out of range`;
    const [match] = pattern.exec(rest) ?? [];
    if (match === undefined) {
      const whole = elements.map((element) => element.layout).join("");
      return `${subject()} as "${whole}": cannot parse ${goQuote(rest)} as "${layout}"`;
    }
    if (range && (Number(match) < range[1] || Number(match) > range[2])) {
      return `${subject()}: ${range[0]} out of range`;
    }
    rest = rest.slice(match.length);
  }
  if (rest) return `${subject()}: extra text: ${goQuote(rest)}`;
  return isRealDay(text) ? undefined : `${subject()}: day out of range`;
}

/** A CRD's `date-time` is checked by a pattern instead, which takes lower case and any offset. */
export function dateTimeError(text: string): string | undefined {
  const [, seconds] = /^(.{10}t\d\d:\d\d:\d\d)(?:.\d+)?(?:z|[+-]\d\d:\d\d)$/i.exec(text) ?? [];
  return timeError(seconds ? `${seconds.toUpperCase()}Z` : "", false);
}
