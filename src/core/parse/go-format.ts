import type { Scalar } from "./tree.ts";

/** Go's `strconv.FormatFloat(value, 'g', -1, bits)`: the fewest digits that read back the same. */
export function formatGoFloat(value: number, bits: 32 | 64): string {
  const rounded = bits === 32 ? Math.fround(value) : value;
  if (Number.isNaN(rounded)) return "NaN";
  if (!Number.isFinite(rounded)) return rounded > 0 ? "+Inf" : "-Inf";
  if (rounded === 0) return Object.is(rounded, -0) ? "-0" : "0";
  const shortest = bits === 32 ? Math.sign(rounded) * shortest32(Math.abs(rounded)) : rounded;
  const size = Math.abs(shortest);
  if (size >= 1e-4 && size < 1e6) return String(shortest);
  return shortest.toExponential().replace(/(e[-+])(\d)$/, "$10$2");
}

function shortest32(size: number): number {
  for (let decimals = 0; ; decimals++) {
    const [mantissa = "", exponent] = size.toExponential(decimals).split("e");
    const nearest = Number(mantissa.replace(".", ""));
    const scaled = (digits: number): number => Number(`${digits}e${Number(exponent) - decimals}`);
    // JavaScript rounds a tie up, and Go to the even digit.
    const tie = nearest % 2 === 1 && scaled(nearest - 0.5) === size;
    // Above a power of two the floats lie twice as far apart, so the next decimal up may fit.
    const fitting = [tie ? nearest - 1 : nearest, nearest, nearest + 1]
      .map(scaled)
      .find((candidate) => Math.fround(candidate) === size);
    if (fitting !== undefined) return fitting;
  }
}

/** What sigs.k8s.io/yaml stores in a Go string. Its quirk: floats are printed at 32 bits. */
export function goString(value: Scalar): string {
  if (typeof value === "number") return formatGoFloat(value, 32);
  return value === null ? "" : String(value);
}

/** The value as Go's encoding/json writes it, which it cannot do for infinities and NaN. */
export function jsonText(value: Scalar): string | undefined {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number" && !Number.isFinite(value)) return undefined;
  return Object.is(value, -0) ? "-0" : String(value);
}

const NAMED_ESCAPES = new Map(
  Object.entries({ "\x07": "a", "\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t", "\v": "v" }),
);

/** Go's `%q`. */
export function goQuote(text: string): string {
  return `"${text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, goEscape)}"`;
}

function goEscape(character: string): string {
  if (character === '"' || character === "\\") return `\\${character}`;
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${NAMED_ESCAPES.get(character) ?? letter + code.toString(16).padStart(width, "0")}`;
}
