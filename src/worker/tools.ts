import { type Reader, READER_INFO, READERS } from "../core/index.ts";

/** The readers that share a card with this one, itself included. */
export const variantsOf = (reader: Reader): Reader[] =>
  READERS.filter((each) => READER_INFO[each].tool === READER_INFO[reader].tool);

/** The first reader of each tool. */
export const TOOLS = READERS.filter((reader) => variantsOf(reader)[0] === reader);

/** Those that load on demand, and are asked only in a pause. */
export const DEFERRED_READERS = READERS.filter((reader) => READER_INFO[reader].deferred);

/** The reader that prints values into a template. For a template, its view is the rendered text. */
export const rendersTemplates = (reader: Reader): boolean => READER_INFO[reader].verb === "prints";
