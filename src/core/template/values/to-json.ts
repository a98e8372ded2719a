import { jsonText } from "../../parse/index.ts";
import { notModelled } from "../failure.ts";
import { descend } from "../limits.ts";
import { originOfValue, TextBuilder } from "./pieces.ts";
import { type Leaf } from "./print.ts";
import { sortedEntries, type Text, typeOf, type Value } from "./value.ts";

export interface JsonStyle {
  readonly pretty?: boolean;
  /** Leaves `<`, `>` and `&` as they are. */
  readonly raw?: boolean;
}

function quote(text: string, { raw }: JsonStyle): string {
  return JSON.stringify(text).replace(
    raw ? /[\u2028\u2029]/g : /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A scalar as Go's encoding/json writes it. */
export function leafJson(leaf: Leaf, style: JsonStyle = {}): string {
  if (leaf.kind === "nil") return "null";
  if (leaf.kind === "string") return quote(leaf.value, style);
  const json = leaf.kind === "struct" || leaf.kind === "bytes" ? undefined : jsonText(leaf.value);
  if (json === undefined) throw notModelled(`writing this ${typeOf(leaf)} as YAML or JSON`);
  return json;
}

export function toJson(root: Value, style: JsonStyle = {}): Text {
  const out = new TextBuilder();
  const lineAt = (depth: number): string => (style.pretty ? `\n${"  ".repeat(depth)}` : "");
  const write = (value: Value, depth: number): void => {
    if (value.kind !== "list" && value.kind !== "map") {
      return out.write(leafJson(value, style), originOfValue(value));
    }
    if (value.isNil) return out.write("null");
    const below = descend(depth);
    const entries = value.kind === "map" ? sortedEntries(value) : [...value.items.entries()];
    out.write(value.kind === "map" ? "{" : "[", value.origin);
    for (const [index, [key, item]] of entries.entries()) {
      const name = typeof key === "string" ? quote(key, style) + (style.pretty ? ": " : ":") : "";
      out.write((index > 0 ? "," : "") + lineAt(below) + name, item.origin);
      write(item, below);
    }
    const end = (entries.length > 0 ? lineAt(depth) : "") + (value.kind === "map" ? "}" : "]");
    out.write(end, value.origin);
  };
  write(root, 0);
  return out.build(root.origin);
}
