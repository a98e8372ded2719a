import { notModelled, refusal } from "../failure.ts";
import { parseGoFloat, parseGoInt } from "../language/constants.ts";
import { fixed, type Functions, numberFrom, type TemplateFunction } from "../language/function.ts";
import { variadic } from "../language/function.ts";
import { known } from "../placeholder.ts";
import { int, type Value } from "../values/value.ts";

/** Sprig makes 0 of whatever it cannot read as a number. */
export function toInteger(value: Value): bigint {
  if (value.kind === "int" || value.kind === "bool") return BigInt(value.value);
  if (value.kind === "string") return parseGoInt(known(value.value).replace(/\.0+$/, "")) ?? 0n;
  if (value.kind !== "float") return 0n;
  // What Go makes of these depends on the processor.
  if (!(Math.abs(value.value) < 2 ** 63)) throw notModelled("an integer past 64 bits");
  return BigInt(Math.trunc(value.value));
}

function toFloat(value: Value): number {
  if (value.kind !== "string") return "value" in value ? Number(value.value) : 0;
  if (/^[-+]?(?:inf|infinity|nan|0x.*_.*)$/i.test(value.value))
    throw notModelled("this spelling of a float");
  return parseGoFloat(known(value.value)) ?? 0;
}

function divisor(value: bigint): bigint {
  if (value === 0n) throw refusal("division by zero");
  return value;
}

type Operation<T> = (a: T, b: T) => T;

const integers = (values: readonly Value[], operation: Operation<bigint>): Value =>
  numberFrom(values, values.length > 0 ? values.map(toInteger).reduce(operation) : 0, "int64");

const ofTwo = (operation: Operation<bigint>): TemplateFunction =>
  fixed(["any", "any"], (a, b) => integers([a, b], operation));

const ofSeveral = (operation: Operation<bigint>): TemplateFunction =>
  variadic(["any"], "any", (first, rest) => integers([first, ...rest], operation));

/** `digits` times ten to the power of `exponent`. Sprig works out floats in exact decimals. */
interface Decimal {
  readonly digits: bigint;
  readonly exponent: number;
}

const DECIMALS_OF_QUOTIENT = 16;

function toDecimal(value: Value): Decimal {
  const [mantissa = "", exponent] = toFloat(value).toExponential().split("e");
  if (exponent === undefined) throw refusal("an infinite number has no decimal form");
  const [whole = "", fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

const scaled = (digits: bigint, places: number): bigint =>
  digits * 10n ** BigInt(Math.max(0, places));

const sum: Operation<Decimal> = (a, b) => ({
  digits: scaled(a.digits, a.exponent - b.exponent) + scaled(b.digits, b.exponent - a.exponent),
  exponent: Math.min(a.exponent, b.exponent),
});

const quotient: Operation<Decimal> = (a, b) => {
  const places = a.exponent - b.exponent + DECIMALS_OF_QUOTIENT;
  const twice = (2n * scaled(a.digits, places)) / divisor(scaled(b.digits, -places));
  return { digits: (twice + (twice < 0n ? -1n : 1n)) / 2n, exponent: -DECIMALS_OF_QUOTIENT };
};

function decimals(values: readonly Value[], operation: Operation<Decimal>): Value {
  const { digits, exponent } = values.map(toDecimal).reduce(operation);
  return numberFrom(values, Number(`${digits}e${exponent}`), "float");
}

const ofDecimals = (operation: Operation<Decimal>): TemplateFunction =>
  variadic(["any"], "any", (first, rest) => decimals([first, ...rest], operation));

const ofFloats = (operation: (...numbers: number[]) => number): TemplateFunction =>
  variadic(["any"], "any", (first, rest) =>
    numberFrom([first, ...rest], operation(...[first, ...rest].map(toFloat)), "float"),
  );

const ofFloat = (operation: (number: number) => number): TemplateFunction =>
  fixed(["any"], (value) => numberFrom([value], operation(toFloat(value)), "float"));

const OF_KNOWN_NUMBERS: Functions = {
  int: fixed(["any"], (value) => numberFrom([value], toInteger(value), "int")),
  int64: fixed(["any"], (value) => numberFrom([value], toInteger(value), "int64")),
  float64: ofFloat((number) => number),
  atoi: fixed(["text"], (input) => {
    const number = /^[-+]?\d+$/.test(known(input.value)) ? Number(input.value) : 0;
    if (!Number.isSafeInteger(number)) throw notModelled("atoi of so large a number");
    return numberFrom([input], number, "int");
  }),
  add: variadic([], "any", (values) => integers(values, (a, b) => a + b)),
  add1: fixed(["any"], (value) => integers([value, int(1)], (a, b) => a + b)),
  sub: ofTwo((a, b) => a - b),
  div: ofTwo((a, b) => a / divisor(b)),
  mod: ofTwo((a, b) => a % divisor(b)),
  mul: ofSeveral((a, b) => a * b),
  max: ofSeveral((a, b) => (a > b ? a : b)),
  min: ofSeveral((a, b) => (a < b ? a : b)),
  addf: variadic([], "any", (values) => decimals([int(0), ...values], sum)),
  add1f: fixed(["any"], (value) => decimals([value, int(1)], sum)),
  subf: ofDecimals((a, b) => sum(a, { ...b, digits: -b.digits })),
  mulf: ofDecimals((a, b) => ({ digits: a.digits * b.digits, exponent: a.exponent + b.exponent })),
  divf: ofDecimals(quotient),
  maxf: ofFloats(Math.max),
  minf: ofFloats(Math.min),
  floor: ofFloat(Math.floor),
  ceil: ofFloat(Math.ceil),
  round: variadic(["any", "int"], "float", (value, places, [threshold]) => {
    if (Math.abs(places) > 22) throw notModelled("rounding to so many places");
    const power = Number(`1e${places}`);
    const raised = power * toFloat(value);
    const isUp = raised % 1 >= (threshold ?? 0.5);
    return numberFrom([value], (isUp ? Math.ceil(raised) : Math.floor(raised)) / power, "float");
  }),
};

export const NUMBER_FUNCTIONS: Functions = Object.fromEntries(
  Object.entries(OF_KNOWN_NUMBERS).map(([name, callee]) => [
    name,
    { ...callee, isArithmetic: true },
  ]),
);
