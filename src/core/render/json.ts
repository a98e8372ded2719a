import { jsonText } from "../parse/index.ts";
import type { Scalar } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";
import { remembered } from "./bare.ts";
import { numberText } from "./numbers.ts";
import { newLine, type Emitter } from "./emitter.ts";
import { keyText, printedChildren } from "./places.ts";
import { hexEscape } from "./quoting.ts";

const STEP = 4;

// kubectl escapes the first five. The rest would trip Helm and Go, which read JSON as YAML.
const ALSO_ESCAPED = /[<>&\u2028\u2029\x7f-\x9f\ufeff\ufffe\uffff]/g;

function jsonString(text: string): string {
  return JSON.stringify(text).replace(ALSO_ESCAPED, (found) =>
    hexEscape("u", found.charCodeAt(0), 4),
  );
}

/** JSON has no infinity or NaN: they are written as text, which the read-back reports. */
function jsonScalar(value: Scalar): string {
  if (typeof value === "string") return jsonString(value);
  if (value === 0) return "0";
  return jsonText(value) ?? jsonString(numberText(Number(value)));
}

export function writeJson(output: Emitter, root: Place): void {
  const spellKey = remembered(jsonString);
  const write = (place: Place, column: number): void => {
    const { kind } = place.node;
    const value = output.valueAt(place);
    if (value !== undefined) return output.writeScalar(place, jsonScalar(value));
    const children = printedChildren(place);
    output.write(kind === "map" ? "{" : "[");
    children.forEach((child, index) => {
      output.write((index > 0 ? "," : "") + newLine(column + STEP));
      if (child.entry) {
        output.writeKey(child, spellKey(keyText(child)));
        output.write(": ");
      }
      write(child, column + STEP);
    });
    if (children.length > 0) output.write(newLine(column));
    output.write(kind === "map" ? "}" : "]");
  };
  write(root, 0);
  output.write("\n");
}

/** This module's JSON with no spaces: one line for each document. */
export function minifyJson(text: string): string {
  // No string holds a line break, so a line has at most one key, and it comes first.
  return text
    .split("\n")
    .map((line) => {
      const content = line.trimStart();
      if (content.length === line.length && !/^[[{]?$/.test(line)) return line + "\n";
      const colon = content.startsWith('"') ? endOfString(content) : -1;
      return content[colon] === ":"
        ? content.slice(0, colon + 1) + content.slice(colon + 2)
        : content;
    })
    .join("")
    .trimEnd();
}

function endOfString(text: string): number {
  let at = 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}
