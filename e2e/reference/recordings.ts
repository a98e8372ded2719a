import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Suite } from "./suite.ts";

const pathOf = (suite: Suite): string =>
  join(import.meta.dirname, "fixtures", `${suite.name}.jsonl`);

export const readRecording = (suite: Suite): unknown[] =>
  readFileSync(pathOf(suite), "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line): unknown => JSON.parse(line));

export function writeRecording(suite: Suite, rows: readonly unknown[]): void {
  writeFileSync(pathOf(suite), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

export const differences = (suite: Suite, rows: readonly unknown[]): string[] =>
  rows.flatMap((row) => suite.compare(row) ?? []);
