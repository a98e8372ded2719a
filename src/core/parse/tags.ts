import { MAX_INT64, resolvePlain } from "./resolve.ts";
import type { Scalar } from "./tree.ts";

const STANDARD_PREFIX = "tag:yaml.org,2002:";

/** What each tag handle stands for. `%TAG` adds to these. */
export type Handles = ReadonlyMap<string, string>;
export const STANDARD_HANDLES: Handles = new Map([
  ["!", "!"],
  ["!!", STANDARD_PREFIX],
]);

export const handleOf = (tag: string): string => /^![\w-]*!/.exec(tag)?.[0] ?? "!";

/** The one spelling of a tag: `!<tag:yaml.org,2002:int>` and `!!%69nt` are both `!!int`. */
export function tagName(tag: string, handles: Handles = STANDARD_HANDLES): string {
  const handle = handleOf(tag);
  const prefix = handles.get(handle) ?? handle;
  const uri = (tag.startsWith("!<") ? tag.slice(2, -1) : prefix + tag.slice(handle.length)).replace(
    /%([\da-f]{2})/gi,
    (_, hex: string) => String.fromCharCode(parseInt(hex, 16)),
  );
  if (uri.startsWith(STANDARD_PREFIX)) return `!!${uri.slice(STANDARD_PREFIX.length)}`;
  return uri === "!" ? uri : `!<${uri}>`;
}

const CHECKED_TAGS = new Set(["!!null", "!!bool", "!!int", "!!float", "!!timestamp"]);

type Decoding = { readonly value: Scalar } | { readonly error: string };

/** go-yaml's value for a tagged scalar, quoted or not. A tag that it does not know gives text. */
export function resolveTagged(tag: string, text: string): Decoding {
  if (tag === "!!binary") return decodeBinary(text);
  if (!CHECKED_TAGS.has(tag) || (tag === "!!timestamp" && isTimestamp(text)))
    return { value: text };
  const value = resolvePlain(text);
  if (tag === tagOf(value)) return { value };
  if (tag === "!!float" && typeof value === "bigint" && value <= MAX_INT64)
    return { value: Number(value) };
  return { error: `yaml: cannot decode ${tagOf(value)} \`${text}\` as a ${tag}` };
}

function tagOf(value: Scalar): string {
  if (value === null) return "!!null";
  if (typeof value === "boolean") return "!!bool";
  if (typeof value === "bigint") return "!!int";
  return typeof value === "number" ? "!!float" : "!!str";
}

const DATE = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(.*))?$/;
const ZONE = /^(?:Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))$/;

function isTimestamp(text: string): boolean {
  const [, year, month, day, separator = " ", hour = 0, minute = 0, second = 0, zone = ""] =
    DATE.exec(text) ?? [];
  // The calendar repeats every 400 years, and Date reads years below 100 as 19xx.
  const date = new Date(Date.UTC(Number(year) + 400, Number(month) - 1, Number(day)));
  return (
    date.getUTCMonth() === Number(month) - 1 &&
    Number(hour) < 24 &&
    Number(minute) < 60 &&
    Number(second) < 60 &&
    (separator.startsWith(" ") ? zone === "" : ZONE.test(zone))
  );
}

/** One well-formed UTF-8 sequence, or else one stray byte. */
const UTF8_SEQUENCE =
  /([\xc2-\xdf][\x80-\xbf]|(?!\xe0[\x80-\x9f]|\xed[\xa0-\xbf])[\xe0-\xef][\x80-\xbf]{2}|(?!\xf0[\x80-\x8f]|\xf4[\x90-\xbf])[\xf0-\xf4][\x80-\xbf]{3})|[\x80-\xff]/g;

function decodeBinary(text: string): Decoding {
  const base64 = text.replace(/[\r\n]/g, "");
  if (base64.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(base64)) {
    return { error: "yaml: !!binary value contains invalid base64 data" };
  }
  // Go's quirk: each stray byte becomes its own U+FFFD, where TextDecoder gives one for a run.
  const bytes = atob(base64).replace(UTF8_SEQUENCE, (_, valid?: string) => valid ?? "\xef\xbf\xbd");
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return { value: decoder.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))) };
}
