import { READER_INFO, READERS, type Reading } from "../../readers/index.ts";
import type { RuleContext } from "../context.ts";

const BUILDER = READERS.find((reader) => READER_INFO[reader].builds);

/** What reaches the server through Kustomize, if it can read such a document. */
export const builtReading = ({ typed, readings }: RuleContext): Reading | undefined =>
  BUILDER && READER_INFO[BUILDER].roles.includes(typed.role) ? readings[BUILDER] : undefined;

/** Whether the file is known to go through Kustomize. */
export const isBuilt = ({ likelyReaders }: RuleContext): boolean =>
  likelyReaders.some((reader) => reader === BUILDER);

export const isBuiltOrChosen = (context: RuleContext): boolean =>
  isBuilt(context) || context.environment.chosenReader() === BUILDER;
