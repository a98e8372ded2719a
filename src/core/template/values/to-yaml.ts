import { formatGoFloat, resolvePlain } from "../../parse/index.ts";
import { notModelled } from "../failure.ts";
import { descend } from "../limits.ts";
import { originOfValue, TextBuilder } from "./pieces.ts";
import { leafJson } from "./to-json.ts";
import { byteLength } from "./utf8.ts";
import { sortedEntries, type Text, type Value } from "./value.ts";
import { type Position, yamlString } from "./yaml-string.ts";

/** go-yaml writes a longer key after a `?`. */
const LONGEST_SIMPLE_KEY = 128;
const LETTER = /\p{L}/u;

/** go-yaml's order of keys: runs of digits by their number, and letters after all else. */
function compareKeys(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a[at], b[at]];
  if (x === undefined || y === undefined) return a.length - b.length;
  const letters = Number(LETTER.test(x)) - Number(LETTER.test(y));
  const byCharacter = x < y ? -1 : 1;
  if (letters !== 0 || LETTER.test(x)) return letters || byCharacter;
  const isInsideNumber = (x === "0" || y === "0") && /[1-9]0*$/.test(a.slice(0, at));
  const digitsOf = (key: string): string => /^\d*/.exec(key.slice(at))?.[0] ?? "";
  const sizeOf = (key: string): number =>
    Number(BigInt.asIntN(64, BigInt((isInsideNumber ? "1" : "0") + digitsOf(key))));
  return sizeOf(a) - sizeOf(b) || digitsOf(a).length - digitsOf(b).length || byCharacter;
}

/** Undefined for a list or a map that has something in it. */
function inlineText(value: Value, position: Position): string | undefined {
  switch (value.kind) {
    case "string":
      return yamlString(value.value, position);
    case "list":
      return value.isNil ? "null" : value.items.length === 0 ? "[]" : undefined;
    case "map":
      return value.isNil ? "null" : value.entries.size === 0 ? "{}" : undefined;
    case "float": {
      // Helm goes through JSON, where a whole float loses its exponent and becomes an integer.
      const read = resolvePlain(leafJson(value));
      return typeof read === "number" ? formatGoFloat(read, 64) : String(read);
    }
    default:
      return leafJson(value);
  }
}

function keyText(key: string): string {
  if (key.includes("\n") || byteLength(key) > LONGEST_SIMPLE_KEY) {
    throw notModelled("toYaml of a key that is very long or has a line break");
  }
  return yamlString(key, { column: 0, indent: 0, isKey: true });
}

/** Helm's `toYaml`: what sigs.k8s.io/yaml writes, without the last line break. */
export function toYaml(root: Value): Text {
  const out = new TextBuilder();

  /** Writes a scalar or an empty collection after `lead`, and says whether it was one. */
  function writeInline(value: Value, lead: string, column: number, indent: number): boolean {
    const position = { column: column + lead.length, indent: indent + 2, isKey: false };
    const written = inlineText(value, position);
    if (written === undefined) return false;
    out.write(lead);
    out.write(written, originOfValue(value));
    return true;
  }

  /** The cursor is at the block's indent, and is left at the end of its last line. */
  function writeBlock(value: Value, indent: number, depth: number): void {
    const below = descend(depth);
    const newLine = `\n${" ".repeat(indent)}`;
    if (value.kind === "list") {
      for (const [index, item] of value.items.entries()) {
        out.write(index > 0 ? `${newLine}- ` : "- ");
        if (!writeInline(item, "", indent + 2, indent)) writeBlock(item, indent + 2, below);
      }
    } else if (value.kind === "map") {
      const entries = sortedEntries(value).sort(([a], [b]) => compareKeys(a, b));
      for (const [index, [key, item]] of entries.entries()) {
        const name = keyText(key);
        if (index > 0) out.write(newLine);
        out.write(name, item.origin?.key);
        if (writeInline(item, ": ", indent + name.length, indent)) continue;
        const step = item.kind === "list" ? 0 : 2;
        out.write(`:${newLine}${" ".repeat(step)}`);
        writeBlock(item, indent + step, below);
      }
    }
  }

  if (!writeInline(root, "", 0, 0)) writeBlock(root, 0, 0);
  return out.build(root.origin);
}
