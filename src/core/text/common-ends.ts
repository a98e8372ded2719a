import type { Edit } from "./span.ts";

/** How many items two texts or lists start with alike. */
export function commonPrefixLength<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  while (length < most && a[length] === b[length]) length++;
  return length;
}

/** How many items they end with alike, not counting the first `prefix` items of either. */
export function commonSuffixLength<Item>(
  a: ArrayLike<Item>,
  b: ArrayLike<Item>,
  prefix = 0,
): number {
  const most = Math.min(a.length, b.length) - prefix;
  let length = 0;
  while (length < most && a[a.length - 1 - length] === b[b.length - 1 - length]) length++;
  return length;
}

/** Comparing slices is many times as fast as comparing their characters one by one. */
const STRIDES = [4096, 64, 1];

/** How far, up to `most`, two texts are alike, given the slice that lies at a distance from an end. */
function lengthAlike(most: number, isAlike: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of STRIDES) {
    while (length + stride <= most && isAlike(length, length + stride)) length += stride;
  }
  return length;
}

/** The one smallest edit that turns `before` into `after`. */
export function editBetween(before: string, after: string): Edit {
  const most = Math.min(before.length, after.length);
  const from = lengthAlike(
    most,
    (start, end) => before.slice(start, end) === after.slice(start, end),
  );
  const suffix = lengthAlike(
    most - from,
    (start, end) =>
      before.slice(before.length - end, before.length - start) ===
      after.slice(after.length - end, after.length - start),
  );
  return { from, to: before.length - suffix, insert: after.slice(from, after.length - suffix) };
}
