import { jsonError, parseDocument, type ParsedDocument, unendedBlock } from "../../parse/index.ts";
import { notModelled, refusal } from "../failure.ts";
import { fixed, type Functions, type TemplateFunction } from "../language/function.ts";
import { spend } from "../limits.ts";
import { known } from "../placeholder.ts";
import { NotJson, valueOfTree } from "../values/from-tree.ts";
import { Slicer } from "../values/pieces.ts";
import { toJson } from "../values/to-json.ts";
import { toYaml } from "../values/to-yaml.ts";
import { ANY_LIST, ANY_MAP, dict, list, text, type Text, type Value } from "../values/value.ts";

type Shape = "map" | "list";

const JSON_KINDS = new Map(
  Object.entries({ map: "object", list: "array", float: "number", string: "string", bool: "bool" }),
);

/** Helm's quirk: it does not stop at text that it cannot read, and gives the error as data. */
const failed = (shape: Shape, message: string): Value =>
  shape === "map" ? dict([["Error", text(message)]]) : list([text(message)]);

function decoded(parsed: ParsedDocument, input: Text, shape: Shape): Value {
  const { root, problem, syntax, lostLastLine } = parsed;
  const [reading, decoding] =
    syntax === "yaml"
      ? ["error converting YAML to JSON: ", "error unmarshaling JSON: while decoding JSON: "]
      : ["", ""];
  if (problem?.paraphrased || problem?.code === "separator-content" || lostLastLine) {
    throw notModelled("reading this text");
  }
  if (problem) return failed(shape, reading + problem.message);
  const slicer = new Slicer(input);
  const originAt: Parameters<typeof valueOfTree>[1] = (_, node) =>
    node.kind === "scalar" ? slicer.slice(node).find(({ value }) => value)?.value : undefined;
  let value: Value | undefined;
  try {
    value = root && valueOfTree(root, originAt);
  } catch (error) {
    if (error instanceof NotJson) return failed(shape, reading + error.message);
    throw error;
  }
  if (!value || value.kind === "nil") {
    return { ...(shape === "map" ? dict() : list([])), isNil: syntax === "json" };
  }
  if (value.kind === shape) return value;
  const [kind, type] = [JSON_KINDS.get(value.kind), shape === "map" ? ANY_MAP : ANY_LIST];
  return failed(shape, `${decoding}json: cannot unmarshal ${kind} into Go value of type ${type}`);
}

const reader = (syntax: "yaml" | "json", shape: Shape): TemplateFunction =>
  fixed(["text"], (input) => {
    spend(input.value.length / 8);
    if (syntax === "yaml") return decoded(parseYaml(input.value), input, shape);
    const error = jsonError(input.value);
    if (!error) return decoded(parseDocument(input.value, "json"), input, shape);
    // What a placeholder stands for might have been JSON.
    known(input.value);
    return failed(shape, error);
  });

/** kubectl ends the last line before it parses, and Helm here does not, which shows in a `|` block. */
function parseYaml(source: string): ParsedDocument {
  const parsed = parseDocument(source, "yaml");
  // With no line break to escape, a last backslash starts an unknown escape.
  if (parsed.problem && source.endsWith("\\")) return parseDocument(`${source}?`, "yaml");
  const block = unendedBlock(parsed);
  if (block) Object.assign(block, { value: block.text.slice(0, -1) });
  return parsed;
}

export const FORMAT_FUNCTIONS: Functions = {
  toYaml: fixed(["any"], toYaml),
  toJson: fixed(["any"], (value) => toJson(value)),
  toRawJson: fixed(["any"], (value) => toJson(value, { raw: true })),
  toPrettyJson: fixed(["any"], (value) => toJson(value, { pretty: true })),
  fromYaml: reader("yaml", "map"),
  fromYamlArray: reader("yaml", "list"),
  fromJson: reader("json", "map"),
  mustFromJson: fixed(["text"], (input) => {
    spend(input.value.length / 8);
    const error = jsonError(known(input.value));
    if (error) throw refusal(`error calling mustFromJson: ${error}`);
    const { root } = parseDocument(input.value, "json");
    try {
      if (root) return valueOfTree(root, () => undefined);
    } catch (failure) {
      if (!(failure instanceof NotJson)) throw failure;
    }
    throw notModelled("reading this text");
  }),
  fromJsonArray: reader("json", "list"),
};
