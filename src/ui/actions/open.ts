import { LIMITS } from "../../core/index.ts";
import { newDraft } from "../../share/draft-ref.ts";
import { loadEditing } from "../editor/loadEditing.ts";
import { replaceSource, sourceView } from "../editor/source.ts";
import { type Settings, showNotOpened, showOffer, store } from "../state/store.ts";

export interface OpenOptions extends Partial<Settings> {
  /** The line to select, from 1. */
  readonly line?: number;
  /** What is opened, for a notice that offers to undo it. */
  readonly name?: string;
}

/** Replaces the text and its settings, as one step that Undo takes back. */
export function open(text: string, options: OpenOptions = {}): void {
  const before = store.get();
  const { reader = before.reader, format = before.format, answers = {}, line = 1 } = options;
  const { draft = before.draft, values = "", helpers = "" } = options;
  replaceSource(text, { reader, format, answers, draft, values, helpers }, line);
  if (options.name && before.text !== "" && before.text !== text) {
    offerUndo(`Opened ${options.name}.`);
  }
}

/** Replaces the text with another form of itself, and offers to undo that. */
export function rewrite(text: string, done: string): void {
  const { values, helpers } = store.get();
  open(text, { values, helpers });
  offerUndo(done);
}

/** Says what was just done to the text. */
export function offerUndo(message: string): void {
  const run = (): void => void loadEditing().then((editing) => editing?.undo(sourceView));
  showOffer(message, { label: "Undo", run });
}

export function openFile(file: File): void {
  const refuse = (): void => {
    const megabytes = LIMITS.textBytes / 1024 / 1024;
    showNotOpened(
      `${file.name} is over the limit of ${megabytes} MB of text. Your text is unchanged.`,
    );
  };
  // The limit counts UTF-8, and the same text may take twice the bytes in UTF-16.
  if (file.size > 2 * LIMITS.textBytes + 2) return refuse();
  const reader = new FileReader();
  reader.onload = () => {
    const text = reader.result as string;
    if (new Blob([text]).size > LIMITS.textBytes) refuse();
    else open(text, { draft: newDraft("file", file.name), name: file.name });
  };
  reader.onerror = () => showNotOpened(`${file.name} could not be read. Your text is unchanged.`);
  reader.readAsText(file);
}
