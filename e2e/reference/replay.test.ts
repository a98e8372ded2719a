import { expect, test } from "vitest";
import { differences, readRecording } from "./recordings.ts";
import { SUITES } from "./suites.ts";

test.each(SUITES)("agrees with the real tools' recorded answers: $name", (suite) => {
  const rows = readRecording(suite);
  expect(rows.length).toBeGreaterThan(0);
  expect(differences(suite, rows)).toEqual([]);
});
