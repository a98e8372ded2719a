import { newDraft } from "../../share/draft-ref.ts";
import { showNotOpened } from "../state/store.ts";
import { open } from "./open.ts";
import { readFile } from "./readFile.ts";

const refuse = ({ message }: Error): void => showNotOpened(`${message} Your text is unchanged.`);

export function openFile(file: File): void {
  const { name } = file;
  readFile(file).then((text) => open(text, { draft: newDraft("file", name), name }), refuse);
}
