import { expect, it } from "vitest";
import { asSarif } from "./sarif.ts";

it.each([
  ["args[1] is a number", "args[1] is a number"],
  ["{0} is a map", "{{0}} is a map"],
  ["[a\\](https://example.com)", "\\[a\\\\\\](https://example.com)"],
])("keeps %j as text", (message, text) => {
  expect(asSarif([{ file: "a.yaml", message }]).runs[0].results[0].message).toEqual({ text });
});
