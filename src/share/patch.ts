/** Comparing slices is native and far faster than comparing characters. */
const STRIDES = [65_536, 256, 1];

/** How to get `text` from `base`: the lengths of their common start and end, and what is between. */
export function writePatch(base: string, text: string): string {
  const shorter = Math.min(base.length, text.length);
  const head = longestRun(shorter, (from, to) => base.slice(from, to) === text.slice(from, to));
  const tail = longestRun(
    shorter - head,
    (from, to) =>
      base.slice(base.length - to, base.length - from) ===
      text.slice(text.length - to, text.length - from),
  );
  return `${head},${tail}\n${text.slice(head, text.length - tail)}`;
}

export function applyPatch(base: string, patch: string): string {
  const [line, head, tail] = /^(\d+),(\d+)\n/.exec(patch) ?? [];
  if (line === undefined) return base;
  return (
    base.slice(0, Number(head)) + patch.slice(line.length) + base.slice(base.length - Number(tail))
  );
}

function longestRun(most: number, matches: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of STRIDES) {
    while (length + stride <= most && matches(length, length + stride)) length += stride;
  }
  return length;
}
