import { refusal } from "../failure.ts";
import { spend, spendOnText } from "../limits.ts";
import { placeholderIn, Undecidable } from "../placeholder.ts";
import type { Gap } from "../types.ts";
import { originOfValue, traceResult } from "../values/pieces.ts";
import { binaryOf, contentsOf, toText } from "../values/print.ts";
import { bytesOf } from "../values/utf8.ts";
import { ANY_MAP, bool, type Dict, dict, float, int, text, typeOf } from "../values/value.ts";
import { type Text, type Value, VALUES } from "../values/value.ts";
import type { Operand } from "./tree.ts";

/** What a function may ask of the rendering that calls it. */
export interface Call {
  readonly name: string;
  include(name: string, dot: Value): Text;
  tpl(template: Text, dot: Value): Text;
  /** Records a gap that does not stop the rendering. */
  note(kind: Gap["kind"], message: string, standIn?: string): void;
  /** Records that `default` has put its fallback in place of a value that a file sets. */
  noteFallback(given: Value, fallback: Value): void;
  noteApiNotFound(name: string): void;
}

/**
 * What a function's code gets for each type of parameter. To Go, `text` and `bytes` are strings too:
 * one with its origins, and one that may be a binary file.
 */
interface Parameters {
  any: Value;
  string: string;
  text: Text;
  bytes: Uint8Array;
  int: number;
  float: number;
  bool: boolean;
  map: Dict;
}

export type Parameter = keyof Parameters;
type Arguments<P extends readonly Parameter[]> = { [At in keyof P]: Parameters[P[At]] };

/** A plain string or boolean is a new value, made of the arguments. */
type Result = Value | string | boolean;

export interface TemplateFunction {
  readonly parameters: readonly Parameter[];
  readonly rest?: Parameter;
  /** It does not matter to it in which order a list has its items. */
  readonly ignoresOrder?: boolean;
  /** What it works out from a placeholder is that placeholder. */
  readonly isArithmetic?: boolean;
  readonly run: (...args: never) => Result;
}

export const fixed = <const P extends readonly Parameter[]>(
  parameters: P,
  run: (...args: [...Arguments<P>, Call]) => Result,
): TemplateFunction => ({ parameters, run });

export const variadic = <const P extends readonly Parameter[], Rest extends Parameter>(
  parameters: P,
  rest: Rest,
  run: (...args: [...Arguments<P>, Parameters[Rest][], Call]) => Result,
): TemplateFunction => ({ parameters, rest, run });

export const inAnyOrder = (callee: TemplateFunction): TemplateFunction => ({
  ...callee,
  ignoresOrder: true,
});

export type Functions = Readonly<Record<string, TemplateFunction>>;

const GO_TYPES = {
  string: "string",
  text: "string",
  bytes: "string",
  int: "int",
  float: "float64",
  bool: "bool",
  map: ANY_MAP,
};

/** Go converts no value to a parameter's type, but for a number that is written in the call. */
export function checkArgument(value: Value, parameter: Parameter, written?: Operand): Value {
  const isConstant = written?.kind === "constant";
  if (parameter === "any") return value;
  if (value.kind === "bytes" && value.isString)
    return parameter === "bytes" ? value : contentsOf(value);
  const [expected, found] = [GO_TYPES[parameter], typeOf(value)];
  if (found === expected || (parameter === "map" && found === VALUES)) return value;
  if (parameter === "int" && isConstant && value.kind === "float") {
    if (Number.isSafeInteger(value.value)) return int(value.value);
  }
  if (parameter === "float" && isConstant && value.kind === "int")
    return float(Number(value.value));
  if (value.kind !== "nil") {
    if (value.kind === "string" && placeholderIn(value.value)) throw new Undecidable();
    throw refusal(`wrong type for value; expected ${expected}; got ${found}`);
  }
  if (parameter === "map" && !value.boxed) return { ...dict(), isNil: true };
  const hint = value.origin ? ` (${value.origin.path} has no value)` : "";
  throw refusal(
    value.boxed
      ? `wrong type for value; expected ${expected}; got interface {}${hint}`
      : `invalid value; expected ${expected}${hint}`,
  );
}

export function checkArity(name: string, callee: TemplateFunction, count: number): void {
  const wanted = callee.parameters.length;
  if (callee.rest ? count >= wanted : count === wanted) return;
  const want = callee.rest ? `at least ${wanted}` : wanted;
  throw refusal(`wrong number of args for ${name}: want ${want} got ${count}`);
}

export const parameterAt = ({ parameters, rest }: TemplateFunction, at: number): Parameter =>
  parameters[at] ?? rest ?? "any";

function unwrap(value: Value, parameter: Parameter): Parameters[Parameter] {
  if (parameter === "string" && value.kind === "string") return value.value;
  if (parameter === "bytes") return binaryOf(value) ?? bytesOf(toText(value).value);
  if (parameter === "bool" && value.kind === "bool") return value.value;
  if ((parameter === "int" || parameter === "float") && "value" in value)
    return Number(value.value);
  return value.kind === "nil" && value.boxed ? { kind: "nil", origin: value.origin } : value;
}

const isPlaceholder = (value: Value): boolean =>
  value.kind === "string" && placeholderIn(value.value) === value.value;

const hasOrigins = (value: Value): boolean =>
  value.origin !== undefined || (value.kind === "string" && value.pieces !== undefined);

/** Runs a function on checked arguments, and carries their origins and placeholders over. */
export function invoke(callee: TemplateFunction, values: readonly Value[], call: Call): Value {
  const unknown = callee.isArithmetic && values.find(isPlaceholder);
  if (unknown) return unknown;
  const args: unknown[] = values.map((value, at) => unwrap(value, parameterAt(callee, at)));
  if (callee.rest) args.push(args.splice(callee.parameters.length));
  for (const value of values) if (value.kind === "string") spendOnText(value.value.length);
  const result = callee.run(...([...args, call] as never));
  if (typeof result === "object") {
    if (result.kind === "string") spendOnText(result.value.length);
    else spend(result.kind === "list" ? result.items.length : 1);
    return result;
  }
  let placeholder: string | undefined;
  for (const [at, value] of values.entries()) {
    if (value.kind === "string" && parameterAt(callee, at) !== "any")
      placeholder ??= placeholderIn(value.value);
  }
  if (typeof result === "boolean") {
    if (placeholder) throw new Undecidable();
    return bool(result);
  }
  spendOnText(result.length);
  if (placeholder && !result.includes(placeholder)) return text(placeholder);
  return traceResult(result, values.findLast(hasOrigins));
}

/** A number that is worked out from these values. */
export function numberFrom(
  values: readonly Value[],
  number: number | bigint,
  type: "int" | "int64" | "float",
): Value {
  const made = type === "float" ? float(Number(number)) : int(number, type);
  return { ...made, origin: values.map(originOfValue).find(Boolean) };
}
