import { errorMessageHelp } from "./error-message.ts";
import { templateHelp } from "./template.ts";
import type { PasteHelp } from "./types.ts";
import { wrappedHelp } from "./wrapped.ts";

export { templateHoles } from "./template.ts";

/** Help for text that is not plain YAML. It runs after every edit, so it parses nothing. */
export const helpFor = (text: string): PasteHelp | undefined =>
  wrappedHelp(text) ?? errorMessageHelp(text) ?? templateHelp(text);
