import { formatGoFloat } from "../../parse/index.ts";
import { Failure, notModelled } from "../failure.ts";
import { descend, spendOnText } from "../limits.ts";
import { fileText, piecesOf, TextBuilder } from "./pieces.ts";
import { type Bytes, type Dict, type List, sortedEntries, text } from "./value.ts";
import type { Text, Value } from "./value.ts";

export type Leaf = Exclude<Value, List | Dict>;

/** Go's layout of lists and maps, `[a b]` and `map[k:v]`, around any printing of what they hold. */
export function printWith(
  value: Value,
  out: TextBuilder,
  printLeaf: (leaf: Leaf, depth: number) => void,
  depth = 0,
): void {
  if (value.kind !== "list" && value.kind !== "map") return printLeaf(value, depth);
  const below = descend(depth);
  out.write(value.kind === "map" ? "map[" : "[", value.origin);
  const entries = value.kind === "map" ? sortedEntries(value) : [...value.items.entries()];
  for (const [index, [key, item]] of entries.entries()) {
    if (index > 0) out.write(" ", value.origin);
    if (typeof key === "string") {
      printLeaf({ ...text(key), origin: value.origin }, below);
      out.write(":", value.origin);
    }
    printWith(item, out, printLeaf, below);
  }
  out.write("]", value.origin);
}

/** Go's `%v`. */
export function leafText(leaf: Leaf): string {
  switch (leaf.kind) {
    case "nil":
      return "<nil>";
    case "float":
      return formatGoFloat(leaf.value, 64);
    case "bytes":
      if (leaf.isString) return contentsOf(leaf).value;
      throw notModelled("printing a file as a list of bytes");
    case "struct":
      if (leaf.printed === undefined) throw notModelled(`printing a ${leaf.type}`);
      return leaf.printed;
    default:
      return String(leaf.value);
  }
}

/** Go's `fmt.Sprint` of one value. */
export function print(value: Value): Text {
  if (value.kind === "string") return value;
  if (value.kind !== "list" && value.kind !== "map") {
    return { kind: "string", value: leafText(value), origin: value.origin };
  }
  const out = new TextBuilder();
  printWith(value, out, (leaf) => out.write(leafText(leaf), value.origin ?? leaf.origin));
  return out.build(value.origin);
}

export function contentsOf({ file, contents }: Bytes): Text {
  if (typeof contents === "string") {
    spendOnText(contents.length);
    return fileText(file, contents);
  }
  throw new Failure("not-modelled", file, `Not rendered: ${file} ${contents.reason}.`);
}

/** The bytes of a file that is not text. */
export const binaryOf = (value: Value): Uint8Array | undefined =>
  value.kind === "bytes" && typeof value.contents === "object" ? value.contents.bytes : undefined;

/** Sprig's `toString`, which also takes a file's bytes for its text. */
export const toText = (value: Value): Text =>
  value.kind === "bytes" ? contentsOf(value) : print(value);

export function joinTexts(texts: readonly Text[], separator: string): Text {
  const out = new TextBuilder();
  for (const [index, each] of texts.entries()) {
    if (index > 0) out.write(separator);
    out.append(piecesOf(each));
  }
  return out.build();
}
