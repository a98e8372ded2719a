import { OnDemand } from "../on-demand.ts";
import type { ParsedDocument } from "../parse/index.ts";
import { mayBeFromServer, mayBeOtherText } from "./signs.ts";
import type { PasteHelp } from "./types.ts";

const code = new OnDemand(() => import("./help.ts"));

const glanced = new WeakMap<ParsedDocument, boolean>();

function mayNeedHelp(parsed: ParsedDocument): boolean {
  let may = glanced.get(parsed);
  if (may === undefined)
    glanced.set(parsed, (may = mayBeOtherText(parsed) || mayBeFromServer(parsed)));
  return may;
}

/** A promise while the code that a text's help needs is missing. A plain manifest needs none. */
export const loadHelp = (documents: readonly ParsedDocument[]): Promise<unknown> | undefined =>
  code.isMissing && documents.some(mayNeedHelp) ? code.load() : undefined;

/** Help for a text that is not a plain manifest, once `loadHelp` has nothing left to load. */
export const helpFor = (
  text: string,
  documents: readonly ParsedDocument[],
): PasteHelp | undefined =>
  documents.some(mayNeedHelp) ? code.value?.findHelp(text, documents) : undefined;
