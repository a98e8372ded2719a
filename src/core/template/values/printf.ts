import { goQuote } from "../../parse/index.ts";
import { notModelled } from "../failure.ts";
import { checkLength } from "../limits.ts";
import { placeholderIn } from "../placeholder.ts";
import { originOfValue, piecesOf, Slicer, TextBuilder } from "./pieces.ts";
import { contentsOf, type Leaf, leafText, print, printWith } from "./print.ts";
import { hexOf } from "./utf8.ts";
import { type Text, typeOf, type Value } from "./value.ts";

interface Verb {
  readonly letter: string;
  readonly flags: string;
  readonly width: number;
  readonly precision?: number;
}

const VERB = /%([-+# 0]*)(\d*)(?:\.(\d*))?(?:\[(\d+)\])?([^]?)/gu;
const BASES = new Map(Object.entries({ v: 10, d: 10, b: 2, o: 8, x: 16, X: 16 }));
const MOST_DECIMALS = 99;

function pad(text: string, { flags, width }: Verb): string {
  if (width === 0) return text;
  const room = Math.max(0, width - Array.from(text).length);
  if (flags.includes("-")) return text + " ".repeat(room);
  return (flags.includes("0") ? "0" : " ").repeat(room) + text;
}

function signed(isNegative: boolean, digits: string, verb: Verb): string {
  const { flags, width } = verb;
  const plus = flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  const sign = isNegative ? "-" : plus;
  const hasZeros = flags.includes("0") && !flags.includes("-");
  return pad(sign + (hasZeros ? digits.padStart(width - sign.length, "0") : digits), verb);
}

/** JavaScript rounds a tie up, and Go to the even digit. */
function rounded(write: (decimals: number) => string, decimals: number): string {
  const [, kept = "", exponent = ""] =
    new RegExp(`^(\\d+\\.\\d{${decimals}})50*(e.*)?$`).exec(write(MOST_DECIMALS + 1)) ?? [];
  const down = kept.replace(/\.$/, "");
  return /[02468]$/.test(down) ? down + exponent : write(decimals);
}

function formatFloat(value: number, verb: Verb): string | undefined {
  const { letter, precision } = verb;
  if (!"vgGeEfF".includes(letter)) return undefined;
  const size = Math.abs(value);
  const isShortest = "vgG".includes(letter);
  const decimals = precision ?? 6;
  if (!(size < 1e21 || isShortest) || decimals > MOST_DECIMALS) throw unusual(verb);
  if (!Number.isFinite(size) || (isShortest && precision !== undefined)) throw unusual(verb);
  const digits = isShortest
    ? leafText({ kind: "float", value: size })
    : "fF".includes(letter)
      ? rounded((count) => size.toFixed(count), decimals)
      : rounded((count) => size.toExponential(count), decimals).replace(/(e.)(\d)$/, "$10$2");
  const cased = "GE".includes(letter) ? digits.toUpperCase() : digits;
  return signed(value < 0 || Object.is(value, -0), cased, verb);
}

function formatInt(value: bigint, verb: Verb): string | undefined {
  const base = BASES.get(verb.letter);
  if ("cqUO".includes(verb.letter) || (base && verb.precision !== undefined)) throw unusual(verb);
  if (!base) return undefined;
  const digits = (value < 0n ? -value : value).toString(base);
  return signed(value < 0n, verb.letter === "X" ? digits.toUpperCase() : digits, verb);
}

function formatString(value: string, verb: Verb): string | undefined {
  const { letter, precision, flags } = verb;
  if (!"vsqxX".includes(letter)) return placeholderIn(value) === value ? value : undefined;
  const isPlain = "vs".includes(letter);
  if (!isPlain && /[+ ]/.test(flags)) throw unusual(verb);
  if ("xX".includes(letter) && precision !== undefined) throw unusual(verb);
  const cut = precision === undefined ? value : Array.from(value).slice(0, precision).join("");
  const hex = (): string => (letter === "x" ? hexOf(cut) : hexOf(cut).toUpperCase());
  const formatted = pad(isPlain ? cut : letter === "q" ? goQuote(cut) : hex(), verb);
  const placeholder = placeholderIn(value);
  return placeholder && !formatted.includes(placeholder) ? placeholder : formatted;
}

const unusual = ({ letter }: Verb): Error => notModelled(`this use of printf's %${letter}`);

/** Undefined when the verb does not fit the value. */
function formatLeaf(leaf: Leaf, verb: Verb): string | undefined {
  switch (leaf.kind) {
    case "nil":
      return verb.letter === "v" ? pad("<nil>", verb) : undefined;
    case "bool":
      return "vt".includes(verb.letter) ? pad(String(leaf.value), verb) : undefined;
    case "int":
      return formatInt(leaf.value, verb);
    case "float":
      if ("bxX".includes(verb.letter)) throw unusual(verb);
      return formatFloat(leaf.value, verb);
    case "string":
      return formatString(leaf.value, verb);
    default:
      if (!(leaf.kind === "bytes" ? "sq" : "vsq").includes(verb.letter)) throw unusual(verb);
      return formatString(leaf.kind === "bytes" ? contentsOf(leaf).value : leafText(leaf), verb);
  }
}

function writeValue(value: Value, verb: Verb, out: TextBuilder): void {
  const { letter } = verb;
  if (letter === "T" && value.kind === "nil") return out.write(pad("<nil>", verb));
  if (letter === "T") return out.write(formatString(typeOf(value), { ...verb, letter: "s" }) ?? "");
  printWith(value, out, (leaf, depth) => {
    if (leaf.kind === "nil" && depth > 0) return out.write("<nil>", leaf.origin);
    const formatted = formatLeaf(leaf, verb);
    if (leaf.kind === "string" && formatted === leaf.value) return out.append(piecesOf(leaf));
    const misfit = (): string =>
      leaf.kind === "nil"
        ? "<nil>"
        : `${typeOf(leaf)}=${formatLeaf(leaf, { ...verb, letter: "v" })}`;
    out.write(formatted ?? `%!${letter}(${misfit()})`, originOfValue(leaf));
  });
}

/** Go's `fmt.Sprintf`, which writes its complaints into the result. */
export function printf(format: Text, values: readonly Value[]): Text {
  const out = new TextBuilder();
  const slicer = new Slicer(format);
  let [from, next, isReordered] = [0, 0, false];
  for (const match of format.value.matchAll(VERB)) {
    const [all, flags = "", width, decimals, index, letter = ""] = match;
    out.append(slicer.slice({ from, to: match.index }));
    from = match.index + all.length;
    const precision = decimals === undefined ? undefined : Number(decimals);
    const verb = {
      letter,
      flags: letter === "v" ? flags.replaceAll("+", "") : flags,
      width: Number(width),
      precision,
    };
    checkLength(verb.width);
    if (index !== undefined) [next, isReordered] = [Number(index) - 1, true];
    const value = values[next];
    const isUnusual = /[*[pw\d]/.test(letter) || flags.includes("#") || all.endsWith(".");
    if (isUnusual || (index !== undefined && !value)) throw unusual(verb);
    if (letter === "%") out.write("%");
    else if (letter === "") out.write("%!(NOVERB)");
    else if (!value) out.write(`%!${letter}(MISSING)`);
    else {
      writeValue(value, verb, out);
      next++;
    }
  }
  out.append(slicer.slice({ from, to: format.value.length }));
  const extra = (isReordered ? [] : values.slice(next)).map((value) =>
    value.kind === "nil" ? "<nil>" : `${typeOf(value)}=${print(value).value}`,
  );
  if (extra.length > 0) out.write(`%!(EXTRA ${extra.join(", ")})`);
  return out.build();
}
