import type { ParsedDocument } from "../parse/index.ts";
import { findHelp } from "./help.ts";
import { mayBeFromServer, mayBeOtherText } from "./signs.ts";
import { templateHelp } from "./template.ts";
import type { PasteHelp } from "./types.ts";
import { documentsOf } from "./wrapped/pieces.ts";

export { templateHoles } from "./template.ts";

const mayNeedHelp = (parsed: ParsedDocument): boolean =>
  mayBeOtherText(parsed) || mayBeFromServer(parsed);

/** A promise while the code that a text's help needs is missing. A plain manifest needs none. */
export const loadHelp = (_documents: readonly ParsedDocument[]): Promise<unknown> | undefined =>
  undefined;

/** Help for a text that is not a plain manifest, given its parsed documents. */
export const helpFor = (
  text: string,
  documents: readonly ParsedDocument[] = documentsOf(text),
): PasteHelp | undefined =>
  documents.some(mayNeedHelp) ? (findHelp(text, documents) ?? templateHelp(text)) : undefined;
