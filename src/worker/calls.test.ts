import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { Calls } from "./calls.ts";

const OPTIONS = { reader: "go", format: "kyaml", answers: {} } as const;
const TEXT = "# Blåbær\r\ndata:\r\n  country: NO\r\n  home: ~\r\n";

async function type(calls: Calls, insert: string) {
  const change = { opened: false, edits: [{ from: 0, to: 0, insert }] };
  await calls.step({ changes: [change], wanted: { ...OPTIONS, rows: { from: 0, to: 0 } } });
  return calls;
}

test("each size is that of the text that can be downloaded", async () => {
  const calls = await type(new Calls(), TEXT);
  const length = async (format: "kyaml" | "yaml" | "json", minify = false) =>
    Buffer.byteLength((await calls.output({ ...OPTIONS, format }, minify))!.text);
  expect((await calls.sizes(OPTIONS))!.bytes).toEqual({
    source: Buffer.byteLength(TEXT),
    yaml: await length("yaml"),
    kyaml: await length("kyaml"),
    json: await length("json"),
    minified: await length("json", true),
  });
  expect((await calls.gzippedSizes(OPTIONS))!.source).toBe(gzipSync(TEXT).length);
});

test("an output names its open questions and its losses, by their lines in the stream", async () => {
  const output = await (await type(new Calls(), `${TEXT}---\na: [\n`)).output(OPTIONS, false);
  expect(output!.openQuestions.first).toMatchObject([{ finding: { field: "data.home" } }]);
  expect(output!.losses.first).toMatchObject([{ line: 5 }]);
});

test("deferred work gives nothing once the text has moved on", async () => {
  const calls = await type(new Calls(), TEXT);
  const sizes = calls.sizes(OPTIONS);
  await type(calls, "\n");
  expect(await sizes).toBeUndefined();
});
