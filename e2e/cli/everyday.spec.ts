import { groundTruthPath, readRows } from "../../src/core/testing/fixtures.ts";
import { expect, type Folder, test } from "./testing/command.ts";

const CASES = readRows(groundTruthPath("everyday.jsonl"));

/** What kubectl's decoder makes of a text, with its placeholders filled in. */
const meaningOf = (folder: Folder, text: string) =>
  JSON.parse(folder.run("decode --as json -", text.replace(/\$\{\w+\}/g, "3")).stdout).documents;

for (const { name, files, working, untouched, convertsTo, mended } of CASES.filter(
  ({ group }) => group === "edits",
)) {
  test(`edits: ${name}`, ({ folder }) => {
    const [[file, text]] = Object.entries<string>(files);
    const after = (call: string) => {
      folder.write(files);
      folder.run(`${call} .`);
      return folder.text(file);
    };
    const [fixed, converted] = [after("check --fix"), after("fmt --write")];
    if (mended) {
      if (fixed !== text) expect(meaningOf(folder, fixed)).toEqual(meaningOf(folder, mended));
      return;
    }
    expect(fixed).toBe(text);
    if (untouched) expect(converted).toBe(text);
    if (working) expect(meaningOf(folder, converted)).toEqual(meaningOf(folder, text));
    if (convertsTo) expect(converted).toMatch(new RegExp(convertsTo));
  });
}

for (const { group, name, files, findingAt, clean } of CASES) {
  if (group !== "gitops" && group !== "validation") continue;
  test(`${group}: ${name}`, ({ folder }) => {
    folder.write(files);
    const { status, stdout } = folder.run("check --format json .");
    const alarms = JSON.parse(stdout)
      .filter(({ severity }) => severity !== "note")
      .map(({ file, line }) => `${file}:${line}`);
    if (clean) expect({ status, alarms }).toEqual({ status: 0, alarms: [] });
    else
      expect(
        alarms.filter((place) => findingAt.includes(place)),
        stdout,
      ).not.toEqual([]);
  });
}
