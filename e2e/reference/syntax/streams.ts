import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseDocument, type Problem, splitStream } from "../../../src/core/parse/index.ts";
import type { Suite } from "../suite.ts";
import { run } from "../tools.ts";
import { difference, isSameError, jsonOf, sameJson } from "./compare.ts";
import { DOCUMENTS, streams } from "./generators.ts";
import { sample } from "./go-yaml.ts";

/** The distinct maps that kubectl read, as JSON text, and the error that stopped it. */
interface StreamRow {
  readonly yaml: string;
  readonly maps: string[];
  error?: string;
}

/** Around the 4,096 bytes that kubectl reads at once. */
const BUFFER_EDGES = [4095, 4096].flatMap((length) => [
  `a: 1\n${"b: ".padEnd(length, "x")}`,
  `${" ".repeat(length)}{"a": "\\/"}\n`,
]);

/** Not modelled: a second byte order mark makes go-yaml skip the first character of some lines. */
const TWO_MARKS = "\ufeff\ufeff";

const MESSAGE_START = /^(?:error: )?(?=unable to decode "|error parsing )/m;
const MAP_READ = /^unable to decode "(\d+)\.yaml": Object 'Kind' is missing in '([^]*)'\n$/;
const PARSE_ERROR = /^error parsing (\d+)\.yaml: (?:error converting YAML to JSON: )?([^]*)\n$/;

/** With no server: for a map with no `kind`, kubectl's complaint quotes the JSON that it read. */
async function askKubectl(texts: readonly string[]): Promise<StreamRow[]> {
  const cwd = mkdtempSync(join(tmpdir(), "kyaml-streams-"));
  try {
    texts.forEach((text, index) => writeFileSync(join(cwd, `${index}.yaml`), text));
    const env = { KUBECONFIG: join(cwd, "none") };
    const { stderr } = await run("kubectl", ["label", "--local", "-f", ".", "x-"], { cwd, env });
    const rows = texts.map((yaml): StreamRow => ({ yaml, maps: [] }));
    for (const message of stderr.split(MESSAGE_START)) {
      const [, mapIn, map] = MAP_READ.exec(message) ?? [];
      const [, errorIn, error] = PARSE_ERROR.exec(message) ?? [];
      const row = rows[Number(mapIn ?? errorIn)];
      if (row && map) row.maps.push(map);
      if (row && error) row.error = error;
    }
    return rows;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function readStream(text: string): { maps: string[]; problem?: Problem } {
  const chunks = splitStream(text);
  const documents = chunks.map(({ from, to, mode }) => parseDocument(text.slice(from, to), mode));
  const maps: string[] = [];
  for (const [index, { root, problem }] of documents.entries()) {
    // kubectl meets a bad separator before it decodes the document that the separator ends.
    const next =
      chunks[index + 1]?.mode === "separated" ? documents[index + 1]?.problem : undefined;
    if (next?.code === "separator-content" && problem?.code !== "separator-content") {
      const triedAsJson = chunks[index]?.mode.endsWith("-json");
      return { maps, problem: triedAsJson ? { ...next, paraphrased: true } : next };
    }
    if (problem) return { maps, problem };
    const map = root?.kind === "map" && jsonOf(root);
    if (map) maps.push(map);
  }
  return { maps };
}

const distinct = (maps: readonly string[]): string[] =>
  maps.filter((map, index) => maps.findIndex((other) => sameJson(map, other)) === index);

export const streamsSuite: Suite<StreamRow> = {
  name: "streams",
  record(session) {
    // Single documents too, since kubectl may hold a newer go-yaml than the Go program does.
    const { indentation, flow, quoted, blockText } = DOCUMENTS;
    const documents = [indentation, flow, quoted, blockText].flatMap((each) =>
      sample(each, 20, session),
    );
    const texts = [...sample(streams, 200, session), ...documents].filter(
      (text) => !text.includes(TWO_MARKS),
    );
    return askKubectl([...BUFFER_EDGES, ...texts]);
  },
  compare({ yaml, maps, error }) {
    const ours = readStream(yaml);
    const agrees =
      sameJson(`[${distinct(ours.maps).join()}]`, `[${distinct(maps).join()}]`) &&
      (ours.problem ? isSameError(ours.problem, error) : error === undefined);
    return agrees ? undefined : difference(yaml, [ours.maps, ours.problem?.message], [maps, error]);
  },
};
