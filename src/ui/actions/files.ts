import { newDraft } from "../../share/draft-ref.ts";
import type { SchemaFile } from "../../worker/protocol.ts";
import { askWorker } from "../state/analysis.ts";
import { reportFailedLoad, showNotice, showNotOpened, store } from "../state/store.ts";
import { count } from "../wording.ts";
import type { Folder } from "./chartFolder.ts";
import { open } from "./open.ts";
import { readFile } from "./readFile.ts";

const MOST_KINDS_NAMED = 3;

const refuse = ({ message }: Error): void => showNotOpened(`${message} Your text is unchanged.`);

const openText = (name: string, text: string): void =>
  open(text, { draft: newDraft("file", name), name });

export function openFile(file: File): void {
  readFile(file).then((text) => openText(file.name, text), refuse);
}

/** A file of CRDs adds its types, and any other is opened. Rejects if a file cannot be read. */
async function takeDropped(files: readonly File[]): Promise<void> {
  const added: SchemaFile[] = [];
  for (const file of files) {
    const { name } = file;
    const text = await readFile(file);
    const { types = [] } = (await askWorker((worker) => worker.schemasIn(name, text))) ?? {};
    if (types.length > 0) added.push({ name, types });
    else if (files.length === 1) return openText(name, text);
    else throw new Error("Drop one file at a time, or only files of CRDs.");
  }
  const kept = store.get().schemas.filter(({ name }) => added.every((each) => each.name !== name));
  store.set({ schemas: [...kept, ...added] });
  const kinds = [...new Set(added.flatMap(({ types }) => types.map(({ kind }) => kind)))];
  const named = kinds.length > MOST_KINDS_NAMED ? count(kinds.length, "kind") : kinds.join(", ");
  const [file] = files;
  showNotice(
    `Added the types of ${named}. Your text is unchanged.`,
    file && files.length === 1 ? { label: "Open the file", run: () => openFile(file) } : undefined,
  );
}

export function dropFiles(files: readonly File[]): void {
  if (files.length > 0) takeDropped(files).catch(refuse);
}

export function openFolder(folder: Folder): void {
  import("./chartFolder.ts").then(
    ({ openChart }) => openChart(folder).catch(refuse),
    reportFailedLoad,
  );
}
