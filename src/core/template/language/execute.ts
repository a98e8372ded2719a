import { Failure, refusal } from "../failure.ts";
import { checkDepth, spend } from "../limits.ts";
import { known, UNRENDERED } from "../placeholder.ts";
import { piecesOf, TextBuilder } from "../values/pieces.ts";
import { print } from "../values/print.ts";
import { int, isTrue, NIL, sortedEntries, text, type Text, type Value } from "../values/value.ts";
import { boxed, evaluate } from "./evaluate.ts";
import type { Frame } from "./frame.ts";
import type { Action, Branch, Jump, TemplateCall, TemplateNode } from "./tree.ts";

/** What Go prints for nil, and Helm then deletes. */
export const NO_VALUE = "<no value>";

type Exit = Jump["kind"] | undefined;

/** Runs a frame's template. */
export function execute(frame: Frame, dot: Value): Text {
  const out = new TextBuilder();
  try {
    checkDepth(frame.depth);
    runBlock(frame.template.body, dot, frame, out);
  } catch (error) {
    if (error instanceof Failure) error.at ??= frame.at;
    throw error;
  }
  return out.build();
}

function runBlock(
  nodes: readonly TemplateNode[],
  dot: Value,
  frame: Frame,
  out: TextBuilder,
): Exit {
  const { source } = frame.template;
  spend(1);
  for (const node of nodes) {
    if (node.kind === "text") {
      out.append(source.piecesOf(node));
      continue;
    }
    frame.at = source.locate(node) ?? frame.at;
    if (node.kind === "action" && node.pipeline.variables.length > 0) {
      evaluate(node.pipeline, dot, frame);
    } else if (node.kind === "action" || node.kind === "template") {
      write(node, outputOf(node, dot, frame), frame, out);
    } else {
      const exit =
        "body" in node ? frame.nested(() => runBranch(node, dot, frame, out)) : node.kind;
      if (exit) return exit;
    }
  }
  return undefined;
}

function outputOf(node: Action | TemplateCall, dot: Value, frame: Frame): Text {
  try {
    const given = node.pipeline ? evaluate(node.pipeline, dot, frame, node.kind === "action") : NIL;
    const value = node.kind === "template" ? frame.host.include(frame, node.name, given) : given;
    frame.host.printed(value, frame.at);
    return value.kind === "nil" ? { ...text(NO_VALUE), origin: value.origin } : print(value);
  } catch (error) {
    if (!frame.host.recover(error, frame.at)) throw error;
    return text(UNRENDERED);
  }
}

/** The action signs what nobody has signed yet, and is noted as having passed on the rest. */
function write(node: TemplateNode, printed: Text, frame: Frame, out: TextBuilder): void {
  const { source } = frame.template;
  const action = source.locate(node);
  const pieces = piecesOf(printed);
  for (const { text, source: own, verbatim, value, via } of pieces[0] ? pieces : [{ text: "" }]) {
    out.push({
      text,
      source: own ?? action,
      verbatim,
      value: value ?? (action ? undefined : source.valueAround(node)),
      via: own && action ? { action, inner: via } : via,
    });
  }
}

function runBranch(node: Branch, dot: Value, frame: Frame, out: TextBuilder): Exit {
  const declared = frame.variables.length;
  const value = evaluate(node.pipeline, dot, frame);
  let exit: Exit;
  if (node.kind === "range" ? !runRange(node, value, frame, out) : !isTrue(value)) {
    exit = runBlock(node.otherwise, dot, frame, out);
  } else if (node.kind !== "range") {
    exit = runBlock(node.body, node.kind === "with" ? value : dot, frame, out);
  }
  frame.variables.length = declared;
  return exit;
}

function* turnsOf(value: Value, variables: number): Generator<readonly [Value, Value]> {
  if (value.kind === "list") {
    for (const [index, item] of value.items.entries()) yield [int(index), boxed(item)];
  } else if (value.kind === "map") {
    for (const [key, item] of sortedEntries(value)) {
      yield [{ ...text(key), origin: item.origin?.key }, boxed(item)];
    }
  } else if (value.kind === "int" && variables < 2) {
    for (let index = 0n; index < value.value; index++) yield [NIL, int(index, value.type)];
  } else if (value.kind !== "nil") {
    throw refusal(`range can't iterate over ${known(print(value).value)}`);
  }
}

/** Says whether there was anything to range over. */
function runRange(node: Branch, value: Value, frame: Frame, out: TextBuilder): boolean {
  const names = node.pipeline.variables;
  const declared = frame.variables.length;
  let hasRun = false;
  frame.host.usedInOrder(value, frame.at);
  for (const [key, item] of turnsOf(value, names.length)) {
    hasRun = true;
    for (const [at, name] of names.entries()) {
      frame.variable(name).value = at === names.length - 1 ? item : key;
    }
    const exit = runBlock(node.body, item, frame, out);
    frame.variables.length = declared;
    if (exit === "break") break;
  }
  return hasRun;
}
