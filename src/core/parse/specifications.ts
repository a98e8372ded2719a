// How the YAML specifications resolve unquoted text: yaml.org/type for 1.1, the core schema for 1.2.
import type { Scalar } from "./tree.ts";

type Version = "1.1" | "1.2";
type Resolver = readonly [pattern: RegExp, resolve: (text: string) => Scalar | Date];

const magnitudeOf = (text: string): string => text.replace(/^[-+]|_/g, "");
const integer = (text: string, size = BigInt(magnitudeOf(text))): bigint =>
  text.startsWith("-") ? -size : size;
const float = (text: string, size = Number(magnitudeOf(text))): number =>
  text.startsWith("-") ? -size : size;
const baseSixty = (text: string): string[] => magnitudeOf(text).split(":");

const TIMESTAMP =
  /^(\d{4})-(?=\d\d-\d\d$|\d\d?-\d\d?[Tt \t])(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d(?:\.\d*)?)(?:[ \t]*(?:Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;

function timestamp(text: string): Date {
  const parts = TIMESTAMP.exec(text) ?? [];
  const part = (index: number): number => Number(parts[index] ?? 0);
  const zoneMinutes = (parts[7] === "-" ? -1 : 1) * (part(8) * 60 + part(9));
  const date = new Date(0);
  date.setUTCFullYear(part(1), part(2) - 1, part(3));
  date.setUTCHours(part(4), part(5) - zoneMinutes, 0, Math.round(part(6) * 1000));
  return date;
}

const IN_BOTH: readonly Resolver[] = [
  [/^(?:~|null|Null|NULL|)$/, () => null],
  [/^(?:true|True|TRUE)$/, () => true],
  [/^(?:false|False|FALSE)$/, () => false],
  [/^[-+]?\.(?:inf|Inf|INF)$/, (text) => float(text, Infinity)],
  [/^\.(?:nan|NaN|NAN)$/, () => NaN],
];

const RESOLVERS: Readonly<Record<Version, readonly Resolver[]>> = {
  "1.1": [
    ...IN_BOTH,
    [/^(?:y|Y|yes|Yes|YES|on|On|ON)$/, () => true],
    [/^(?:n|N|no|No|NO|off|Off|OFF)$/, () => false],
    [/^[-+]?(?:0|[1-9][\d_]*|0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*)$/, (text) => integer(text)],
    [/^[-+]?0[0-7_]+$/, (text) => integer(text, BigInt(`0o${magnitudeOf(text)}`))],
    [
      /^[-+]?[1-9][\d_]*(?::[0-5]?\d){1,100}$/,
      (text) =>
        integer(
          text,
          baseSixty(text).reduce((sum, part) => sum * 60n + BigInt(part), 0n),
        ),
    ],
    // The published pattern has `[0-9.]*` after the point, where its own examples have `[0-9_]*`.
    [/^[-+]?(?:\d[\d_]*\.|\._*\d)[\d_]*(?:[eE][-+]\d+)?$/, (text) => float(text)],
    [
      /^[-+]?\d[\d_]*(?::[0-5]?\d){1,100}\.[\d_]*$/,
      (text) =>
        float(
          text,
          baseSixty(text).reduce((sum, part) => sum * 60 + Number(part), 0),
        ),
    ],
    [TIMESTAMP, timestamp],
  ],
  "1.2": [
    ...IN_BOTH,
    [/^(?:[-+]?\d+|0o[0-7]+|0x[\da-fA-F]+)$/, (text) => integer(text)],
    [/^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/, (text) => float(text)],
  ],
};

/** No schema gives a type to text that is longer than `false`, unless it starts like a number. */
const MAY_HAVE_TYPE = /^(?:[-+.\d]|.{0,5}$)/;

/** What a tool that follows a YAML specification makes of an unquoted scalar. */
export function resolveUnder(text: string, version: Version): Scalar | Date {
  const resolver =
    MAY_HAVE_TYPE.test(text) && RESOLVERS[version].find(([pattern]) => pattern.test(text));
  return resolver ? resolver[1](text) : text;
}
