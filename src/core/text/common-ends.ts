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

/** The one smallest edit that turns `before` into `after`. */
export function editBetween(before: string, after: string): Edit {
  const from = commonPrefixLength(before, after);
  const suffix = commonSuffixLength(before, after, from);
  return { from, to: before.length - suffix, insert: after.slice(from, after.length - suffix) };
}
