import { contentOf, type Node, type Scalar } from "../../parse/index.ts";
import type { Span } from "../../text/span.ts";
import { descend } from "../limits.ts";
import type { ValueOrigin } from "../types.ts";
import { ANY_LIST, ANY_MAP, childPath, type Value } from "./value.ts";

/** A number that JSON cannot hold, which Helm refuses on its way from YAML. */
export class NotJson extends Error {
  readonly span: Span;

  constructor(value: number, span: Span) {
    const name = Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
    super(`json: unsupported value: ${name}`);
    this.span = span;
  }
}

function scalarValue(value: Scalar, span: Span, origin: ValueOrigin | undefined): Value {
  if (value === null) return { kind: "nil", origin };
  if (typeof value === "string") return { kind: "string", value, origin };
  if (typeof value === "boolean") return { kind: "bool", value, origin };
  if (!Number.isFinite(Number(value))) throw new NotJson(Number(value), span);
  return { kind: "float", value: Number(value), origin };
}

/** A parsed document as Helm holds it, with every number a float. */
export function valueOfTree(
  root: Node,
  originAt: (path: string, node: Node, key?: Node) => ValueOrigin | undefined,
): Value {
  const convert = (node: Node, path: string, depth: number, key?: Node): Value => {
    const content = contentOf(node);
    const origin = originAt(path, node, key);
    const below = descend(depth);
    if (content.kind === "scalar") return scalarValue(content.value, node, origin);
    if (content.kind === "list") {
      const items = content.items.map((item, at) => convert(item, `${path}[${at}]`, below));
      return { kind: "list", type: ANY_LIST, items, origin };
    }
    const entries = new Map<string, Value>();
    for (const { name, key: own, value, overriddenBy } of content.entries) {
      if (!overriddenBy) entries.set(name, convert(value, childPath(path, name), below, own));
    }
    return { kind: "map", type: ANY_MAP, entries, origin };
  };
  return convert(root, ".Values", 0);
}
