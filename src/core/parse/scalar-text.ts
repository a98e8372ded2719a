import { CST } from "yaml";
import { blockTextValue } from "./block-text.ts";
import type { Token } from "./token.ts";

const NEEDS_WORK = /[\n\\'\u2028\u2029]/;
const READ_DIFFERENTLY = /\\['\n]|[\u2028\u2029]/;
const ESCAPE_OR_SPACE = /\\?[ \t\n\u2028\u2029]+|\\./g;
const BREAK_ESCAPES: Record<string, string> = { "\n": "\\n", "\u2028": "\\L", "\u2029": "\\P" };

/** A scalar's content, unescaped and folded by the `yaml` package. */
export function scalarText(content: string, { kind, from, to, block }: Token): string {
  if (block) return blockTextValue(content, block);
  const inner = kind === "plain" ? content.slice(from, to) : content.slice(from + 1, to - 1);
  if (!NEEDS_WORK.test(inner)) return inner;
  if (READ_DIFFERENTLY.test(inner)) {
    const literal = kind === "single" ? inner.replaceAll("''", "'") : inner;
    const escaped = kind === "double" ? inner : literal.replace(/["\\]/g, "\\$&");
    return resolve("double-quoted-scalar", `"${escaped.replace(ESCAPE_OR_SPACE, respell)}"`);
  }
  if (kind === "plain") return resolve("scalar", inner);
  const type = kind === "single" ? "single-quoted-scalar" : "double-quoted-scalar";
  return resolve(type, content.slice(from, to));
}

function resolve(type: CST.FlowScalar["type"], source: string): string {
  // The rules have already refused whatever go-yaml would.
  return CST.resolveAsScalar({ type, source, offset: 0, indent: 0 }, false, () => {}).value;
}

/** Spells in YAML 1.2 what go-yaml reads from `\'`, an escaped line break, U+2028 and U+2029. */
function respell(written: string): string {
  if (written === "\\'") return "'";
  if (/^\\[ \t]/.test(written)) return written.slice(0, 2) + respell(written.slice(2));
  const breaks = written.match(/[\n\u2028\u2029]/g);
  if (!breaks) return written;
  const escapes = breaks.map((lineBreak) => BREAK_ESCAPES[lineBreak]);
  if (written.startsWith("\\")) return escapes.slice(1).join("");
  return breaks[0] === "\n" ? escapes.slice(1).join("") || "\\ " : escapes.join("");
}
