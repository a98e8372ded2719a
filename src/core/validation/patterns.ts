import type { RE2JS } from "re2js";

/** The reason given for a pattern until `loadPatterns` has finished. */
export const PATTERNS_PENDING = "patterns, which are still loading";

// Matching takes time in proportion to the pattern's size times the text's length.
const MOST_STEPS = 5_000_000;
const LARGEST_PROGRAM = 10_000;
const PATTERNS_KEPT = 500;

let engine: typeof RE2JS | undefined;
const compiled = new Map<string, RE2JS | undefined>();

export const arePatternsLoaded = (): boolean => engine !== undefined;

/** A CRD's patterns are Go's, and anyone's: a port of Go's engine runs them, and never backtracks. */
export async function loadPatterns(): Promise<void> {
  engine = (await import("re2js")).RE2JS;
}

/** Roughly how many instructions a pattern compiles to: `a{1000}` is a thousand. */
function sizeOf(pattern: string): number {
  const outer: number[] = [];
  let [size, last] = [0, 1];
  for (const [token, count] of pattern.matchAll(/\\.|\{(?:\d{1,4},)?(\d{1,4}),?\}|./gs)) {
    if (token === "(") outer.push(size);
    size += count ? last * Number(count) : 1;
    last = token === ")" ? size - (outer.pop() ?? 0) : 1;
  }
  return size;
}

function compile(pattern: string): RE2JS | undefined {
  try {
    return sizeOf(pattern) > LARGEST_PROGRAM ? undefined : engine?.compile(pattern);
  } catch {
    return undefined;
  }
}

/** Whether the pattern is found in the text, or why that is not known. */
export function matches(pattern: string, text: string): boolean | string {
  if (!engine) return PATTERNS_PENDING;
  if (compiled.size >= PATTERNS_KEPT) compiled.clear();
  if (!compiled.has(pattern)) compiled.set(pattern, compile(pattern));
  const program = compiled.get(pattern);
  if (!program) return "a pattern that is not valid, or is too large";
  if (program.programSize() * text.length > MOST_STEPS) return "a pattern on a very long text";
  return program.test(text);
}
