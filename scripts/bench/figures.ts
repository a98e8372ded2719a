import type { Answer } from "./in-page/probe.ts";

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** How often to run something. We and our peers are always given the same counts. */
export interface Runs {
  readonly warmUps: number;
  readonly timed: number;
}

/** The results of the timed runs. */
export async function sample<T>(
  { warmUps, timed }: Runs,
  run: (index: number) => T | Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < warmUps + timed; index++) results.push(await run(index));
  return results.slice(warmUps);
}

const rounded = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 1 : 0 });

export const ms = (value: number): string => `${rounded(value)} ms`;

export const times = (value: number): string => `${value.toFixed(value < 10 ? 2 : 1)}×`;

export const size = (bytes: number): string =>
  Math.abs(bytes) < 1e6 ? `${rounded(bytes / 1e3)} kB` : `${rounded(bytes / 1e6)} MB`;

export const verdict = (target: string, isMet: boolean): string =>
  `${target}: ${isMet ? "met" : "**missed**"}`;

/** The cells of a comparison: our time, the peer's, their ratio, and whether it is `most` or less. */
export function against(ours: number, peer: number | undefined, most?: number): string[] {
  if (peer === undefined) return [ms(ours), "not on PATH", "", ""];
  const target = most === undefined ? "" : verdict(`${most}×`, ours <= most * peer);
  return [ms(ours), ms(peer), times(ours / peer), target];
}

export const COMPARISON = ["Ours", "Peer", "Ours ÷ peer", "Target, at most"];

/** A peer draws nothing, so it is compared with our answer, and our drawing stands beside that. */
export function answersAgainst(
  ours: readonly Answer[],
  peer: number | undefined,
  most: number,
): string[] {
  const usual = (moment: keyof Answer): number => median(ours.map((each) => each[moment]));
  return [...against(usual("answered"), peer, most), ms(usual("drawn"))];
}

export const ANSWERS = [...COMPARISON, "Ours, drawn"];

export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly (readonly string[])[],
): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}
