import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { whyNotText } from "./readFile.ts";

const decoded = (bytes: Buffer) => new TextDecoder().decode(bytes);

test("a picture is no text", () => {
  expect(whyNotText(decoded(readFileSync("public/preview.png")))).toBe("is not a text file");
});

test("UTF-16 with no byte order mark is named, in either byte order", () => {
  const bytes = Buffer.from("kind: Pod\n", "utf16le");
  expect(whyNotText(decoded(bytes))).toContain("UTF-16");
  expect(whyNotText(decoded(bytes.swap16()))).toContain("UTF-16");
});

test.each(["", "a: b\0\n", "# bl\ufffdb\ufffdr p\ufffd \ufffdya\n"])("%j is opened", (text) => {
  expect(whyNotText(text)).toBeUndefined();
});
