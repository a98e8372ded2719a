import { OnDemand } from "../on-demand.ts";
import type { ParsedDocument } from "../parse/index.ts";
import { mayBeFromServer, mayBeOtherText } from "./signs.ts";
import type { PasteHelp } from "./types.ts";

export { templateHoles } from "./template.ts";

const code = new OnDemand(() => import("./help.ts"));

const mayNeedHelp = (parsed: ParsedDocument): boolean =>
  mayBeOtherText(parsed) || mayBeFromServer(parsed);

/** A promise while the code that a text's help needs is missing. A plain manifest needs none. */
export const loadHelp = (documents: readonly ParsedDocument[]): Promise<unknown> | undefined =>
  code.isMissing && documents.some(mayNeedHelp) ? code.load() : undefined;

/** Help for a text that is not a plain manifest, once `loadHelp` has nothing left to load. */
export const helpFor = (
  text: string,
  documents: readonly ParsedDocument[],
): PasteHelp | undefined => code.value?.findHelp(text, documents);
