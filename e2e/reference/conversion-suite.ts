import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Format, FORMATS } from "../../src/core/index.ts";
import { convert } from "../../src/core/render/testing/convert.ts";
import {
  CORPUS_MANIFESTS,
  groundTruthPath,
  hasShared,
  readRows,
  readText,
  sharedPath,
} from "../../src/core/testing/fixtures.ts";
import type { Cluster } from "./cluster.ts";
import type { Suite } from "./suite.ts";
import { outputOf, run } from "./tools.ts";

interface Case {
  readonly name: string;
  readonly yaml: string;
  readonly at: string;
  readonly stores: unknown;
}

interface ConversionRow extends Case {
  readonly format: Format;
  readonly output: string;
  /** What the API server stored at `at` for that output, or why it did not. */
  readonly stored: unknown;
}

const DRY_RUN = ["--dry-run=server", "--output=json", "--filename=-"];

const asText = (yaml: string, format: Format): string => convert(yaml, format, "text").output;

const valueAt = (object: unknown, path: string): unknown =>
  path.split("/").reduce((value, key) => (value as Record<string, unknown> | null)?.[key], object);

/** Each row of conversion.jsonl, converted to each format and applied to a real API server. */
export const conversionSuite: Suite<ConversionRow> = {
  name: "conversion",
  async record(session) {
    const cluster = await session.cluster();
    const rows: ConversionRow[] = [];
    for (const row of readRows(groundTruthPath("conversion.jsonl")) as Case[]) {
      for (const format of FORMATS) {
        const output = asText(row.yaml, format);
        const { status, stdout, stderr } = await cluster.kubectl(["apply", ...DRY_RUN], output);
        const stored = status === 0 ? valueAt(JSON.parse(stdout), row.at) : { refused: stderr };
        rows.push({ ...row, format, output, stored });
      }
    }
    return rows;
  },
  compare({ name, yaml, format, output, stores, stored }) {
    if (asText(yaml, format) !== output) return `${name}: our ${format} is not the recorded one`;
    if (isDeepStrictEqual(stored, stores)) return undefined;
    return `${name}: its ${format} stores ${JSON.stringify(stored)}, not ${JSON.stringify(stores)}`;
  },
};

/** The corpus is other people's, so only digests are recorded. */
interface CorpusRow {
  readonly file: string;
  readonly format: Format;
  readonly output: string;
  /** Of the official encoder's output, in KYAML rows. */
  readonly official?: string;
  readonly storedBefore: string;
  readonly storedAfter: string;
}

const digest = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 16);
const corpusText = (file: string): string => readText(sharedPath(`corpus/${file}`));

/** What the server makes up anew on each request. */
const GENERATED =
  /^ *"(?:[\w./]*controller-)?(?:uid|creationTimestamp|nodePort|healthCheckNodePort)": ["\d].*\n/gm;

async function storedBy(cluster: Cluster, text: string): Promise<string> {
  const objects = await outputOf(cluster.kubectl(["create", ...DRY_RUN], text));
  return digest(objects.replace(GENERATED, ""));
}

/** Real manifests store the same objects in every format, and their KYAML is the official one. */
export const corpusSuite: Suite<CorpusRow> = {
  name: "corpus",
  async record(session) {
    const cluster = await session.cluster();
    const rows: CorpusRow[] = [];
    for (const file of CORPUS_MANIFESTS) {
      const input = corpusText(file);
      const storedBefore = await storedBy(cluster, input);
      const encoded = await outputOf(run("yamlfmt", ["-kyaml", "-in"], { input }));
      for (const format of FORMATS) {
        const output = asText(input, format);
        const official = format === "kyaml" ? digest(encoded) : undefined;
        const storedAfter = await storedBy(cluster, output);
        rows.push({ file, format, output: digest(output), official, storedBefore, storedAfter });
      }
    }
    return rows;
  },
  compare({ file, format, output, official = output, storedBefore, storedAfter }) {
    if (storedBefore !== storedAfter) return `${file}: its ${format} stores other objects`;
    if (output !== official) return `${file}: our KYAML is not the official encoder's`;
    const isStale = hasShared && digest(asText(corpusText(file), format)) !== output;
    return isStale ? `${file}: our ${format} is not the recorded one` : undefined;
  },
};
