import { notModelled, refusal } from "../failure.ts";
import { spend } from "../limits.ts";
import { UNRENDERED } from "../placeholder.ts";
import { entryOf, isTrue, text, typeOf, type Value } from "../values/value.ts";
import type { Frame } from "./frame.ts";
import { checkArgument, checkArity, invoke, parameterAt } from "./function.ts";
import type { Chain, Command, Operand, Pipeline } from "./tree.ts";

/** The rest of a command, for the operand that heads it. */
interface Arguments {
  readonly command: Command;
  readonly piped?: Value;
}

const countOf = (given?: Arguments): number =>
  (given?.command.args.length ?? 0) + (given?.piped ? 1 : 0);

const unboxed = (value: Value): Value =>
  value.kind === "nil" && value.boxed ? { kind: "nil", origin: value.origin } : value;

export const boxed = (value: Value): Value =>
  value.kind === "nil" ? { kind: "nil", boxed: true, origin: value.origin } : value;

/** In a pipeline that is printed, a command that fails hands a placeholder on to the next. */
export function evaluate(pipeline: Pipeline, dot: Value, frame: Frame, isPrinted = false): Value {
  let piped: Value | undefined;
  for (const command of pipeline.commands) {
    const { head } = command;
    spend(1 + command.args.length);
    try {
      if (head.kind === "constant" && head.value.kind === "nil")
        throw refusal("nil is not a command");
      piped = unboxed(operandValue(head, dot, frame, { command, piped }));
    } catch (error) {
      if (!isPrinted || !frame.host.recover(error, frame.at)) throw error;
      piped = text(UNRENDERED);
    }
  }
  if (!piped) throw refusal("missing value for command");
  for (const name of pipeline.variables) frame.set(name, piped, pipeline.assigns);
  return piped;
}

function operandValue(operand: Operand, dot: Value, frame: Frame, given?: Arguments): Value {
  const hasFields = operand.kind !== "constant" && operand.fields.length > 0;
  if (!hasFields && operand.kind !== "function" && countOf(given) > 0) {
    throw refusal("can't give argument to non-function");
  }
  if (operand.kind === "constant") return operand.value;
  let value = headValue(operand, dot, frame, hasFields ? undefined : given);
  const { fields } = operand;
  for (let at = 0; at < fields.length; at++) {
    const own = at === fields.length - 1 ? given : undefined;
    const name = fields[at] ?? "";
    // Only a name with a capital can be a method in Go.
    const isMethod = name < "a" && frame.host.methodOf(value, name) !== undefined;
    value = isMethod ? call(name, operand, dot, frame, own, value) : fieldOf(value, name, own);
  }
  return value;
}

function headValue(chain: Chain, dot: Value, frame: Frame, given?: Arguments): Value {
  switch (chain.kind) {
    case "dot":
      return dot;
    case "variable":
      return frame.variable(chain.name).value;
    case "group":
      return frame.nested(() => evaluate(chain.pipeline, dot, frame));
    case "function":
      return chain.name === "and" || chain.name === "or"
        ? shortCircuit(chain.name, dot, frame, given)
        : call(chain.name, chain, dot, frame, given);
  }
}

function fieldOf(receiver: Value, name: string, given?: Arguments): Value {
  if (receiver.kind === "nil") {
    const { boxed, origin } = receiver;
    if (!boxed) return { kind: "nil", origin: origin && { path: `${origin.path}.${name}` } };
    const hint = origin ? ` (${origin.path} has no value)` : "";
    throw refusal(`nil pointer evaluating interface {}.${name}${hint}`);
  }
  const isStruct = receiver.kind === "struct";
  if (isStruct && !receiver.fields.has(name) && /^[A-Z]/.test(name)) {
    throw notModelled(`.${name} of a ${receiver.type}`);
  }
  const field =
    receiver.kind === "map" ? entryOf(receiver, name) : isStruct && receiver.fields.get(name);
  if (!field) {
    const hint = receiver.origin ? ` (${receiver.origin.path} is not a map)` : "";
    throw refusal(`can't evaluate field ${name} in type ${typeOf(receiver)}${hint}`);
  }
  if (countOf(given) > 0) throw refusal(`${name} is not a method but has arguments`);
  return boxed(field);
}

function shortCircuit(name: "and" | "or", dot: Value, frame: Frame, given?: Arguments): Value {
  let last: Value | undefined;
  for (const operand of given?.command.args ?? []) {
    last = operandValue(operand, dot, frame);
    if (isTrue(last) === (name === "or")) return last;
  }
  last = given?.piped ?? last;
  if (!last) throw refusal(`wrong number of args for ${name}: want at least 1 got 0`);
  return last;
}

function call(
  name: string,
  head: Chain,
  dot: Value,
  frame: Frame,
  given?: Arguments,
  receiver?: Value,
): Value {
  const { host } = frame;
  const callee = (receiver && host.methodOf(receiver, name)) ?? host.functionNamed(name);
  const command = given?.command ?? { from: head.from, to: head.to, head, args: [] };
  const values = receiver ? [receiver] : [];
  checkArity(name, callee, values.length + countOf(given));
  for (const operand of command.args) {
    const parameter = parameterAt(callee, values.length);
    values.push(checkArgument(operandValue(operand, dot, frame), parameter, operand));
  }
  if (given?.piped) values.push(checkArgument(given.piped, parameterAt(callee, values.length)));
  if (!callee.ignoresOrder) for (const value of values) host.usedInOrder(value, frame.at);
  return invoke(callee, values, host.callFrom(frame, name, command));
}
