const DATE = /^(\d{4})-(\d\d?)-(\d\d?)/;
const TIME = /^(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)?)?$/;

const two = (digits: string): string => digits.padStart(2, "0");

function isDay(year: number, month: number, day: number): boolean {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  return day >= 1 && day <= days;
}

/** go-yaml v3's quirk: it reads dates and times, which Go then writes as RFC 3339. */
export function rewrittenTimestamp(text: string): string | undefined {
  const [date, year = "", month = "", day = ""] = DATE.exec(text) ?? [];
  const time = date === undefined ? null : TIME.exec(text.slice(date.length));
  if (!time || !isDay(Number(year), Number(month), Number(day))) return undefined;
  const [, separator = " ", hour = "0", minute = "0", second = "0", fraction = "", zone] = time;
  // After a T there has to be a zone, and after a space there may be none.
  if (separator.startsWith(" ") !== (zone === undefined)) return undefined;
  if (Number(hour) > 23 || Number(minute) > 59 || Number(second) > 59) return undefined;
  if (zone && (Number(zone.slice(1, 3)) > 24 || Number(zone.slice(4)) > 60)) return undefined;
  const nanoseconds = `.${fraction.slice(0, 9)}`.replace(/\.?0*$/, "");
  const offset = !zone || zone.endsWith("00:00") ? "Z" : zone;
  return `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}${nanoseconds}${offset}`;
}
