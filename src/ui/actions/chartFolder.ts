import { LIMITS } from "../../core/index.ts";
import { newDraft } from "../../share/draft-ref.ts";
import type { OpenedChart } from "../../worker/template/index.ts";
import { askWorker } from "../state/analysis.ts";
import { open } from "./open.ts";

const MOST_FILES = 5000;
const MOST_BYTES = 2 * LIMITS.textBytes;

/** A folder that was dropped, or the files of one that was chosen. */
export type Folder = FileSystemDirectoryEntry | readonly File[];

type Found = readonly [path: string, file: File];

const isGit = (path: string): boolean => /(?:^|\/)\.git(?:\/|$)/.test(path);

async function* filesIn(folder: FileSystemDirectoryEntry, prefix = ""): AsyncGenerator<Found> {
  const reader = folder.createReader();
  // Each call gives only the next few.
  for (
    let entries;
    (entries = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))).length > 0;
  ) {
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (isGit(path)) continue;
      if (entry.isDirectory) yield* filesIn(entry as FileSystemDirectoryEntry, `${path}/`);
      else
        yield [
          path,
          await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)),
        ];
    }
  }
}

const chosenFiles = (files: readonly File[]): Found[] =>
  files
    .map((file): Found => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file])
    .filter(([path]) => !isGit(path));

/** Fills the editors from a chart's folder. Rejects with a sentence on why it could not. */
export async function openChart(folder: Folder): Promise<void> {
  const isDropped = "createReader" in folder;
  const name = isDropped
    ? folder.name
    : (folder[0]?.webkitRelativePath.split("/")[0] ?? "The folder");
  const entries: { path: string; bytes: Uint8Array }[] = [];
  let size = 0;
  for await (const [path, file] of isDropped ? filesIn(folder) : chosenFiles(folder)) {
    if ((size += file.size) > MOST_BYTES || entries.length === MOST_FILES) {
      throw new Error(
        `${name} is over the limit of ${MOST_BYTES / 2 ** 20} MB or ${MOST_FILES} files for a chart.`,
      );
    }
    entries.push({ path, bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  const opened =
    (await askWorker<OpenedChart | string>(async (worker) => worker.openChart(entries))) ??
    "could not be opened";
  if (typeof opened === "string") throw new Error(`${name} ${opened}.`);
  const {
    chart,
    texts: { template, values, helpers },
  } = opened;
  open(template, {
    values,
    helpers,
    chart,
    draft: newDraft("file", chart.picked),
    name: `the chart ${name}`,
  });
}
