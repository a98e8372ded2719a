import { expect, test } from "vitest";
import { resolveUnder } from "./index.ts";

test.each([
  ["NO", false, "NO"],
  ["22:22", 1342n, "22:22"],
  ["010", 8n, 10n],
  ["0o10", "0o10", 8n],
  ["1.10", 1.1, 1.1],
  ["2024-01-01", new Date("2024-01-01"), "2024-01-01"],
  ["~", null, null],
  ["0x_", "0x_", "0x_"],
  ["nginx-ingress", "nginx-ingress", "nginx-ingress"],
])("%s under YAML 1.1 and 1.2", (text, older, newer) => {
  expect([resolveUnder(text, "1.1"), resolveUnder(text, "1.2")]).toEqual([older, newer]);
});
