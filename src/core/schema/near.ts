/** Whether one typed, dropped, changed or swapped letter turns one name into the other. */
function oneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at + 1), b.slice(at + 1)];
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restA.slice(1) === restB.slice(1);
  return swapped || restA === restB || a.slice(at) === restB || restA === b.slice(at);
}

const folded = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

const digitsOf = (name: string): string => name.match(/\d/g)?.sort().join() ?? "";

/**
 * The name that a word plainly stands for: it differs in letter case and dashes, or by one letter.
 * Short names, and those that differ in a digit (`ipv4`, `ipv6`), are near each other by nature.
 */
export function nearestName(word: string, names: Iterable<string>): string | undefined {
  const own = folded(word);
  let near: string | undefined;
  for (const name of names) {
    const other = folded(name);
    if (other === own) return name;
    if (own.length > 3 && oneSlipApart(own, other) && digitsOf(own) === digitsOf(other))
      near ??= name;
  }
  return near;
}
