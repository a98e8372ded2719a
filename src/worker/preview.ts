import { createAnalyser } from "../core/index.ts";
import { lineStartAt } from "../core/text/index.ts";
import type { Inputs } from "./inputs.ts";
import { SCREENFUL_CHARACTERS, type Wanted } from "./protocol.ts";
import { NONE, NOTHING, type Shown } from "./shown.ts";

/** A shorter text is done before a preview would be drawn. */
export const PREVIEW_FROM_CHARACTERS = 400_000;

/**
 * The first lines of a long text, to fill the panes while the rest is read. They are cut out of
 * their document, so nothing is marked or judged in them.
 */
export function previewOf(inputs: Inputs, wanted: Wanted): Shown {
  const { text } = inputs;
  const head = text.slice(0, lineStartAt(text, 2 * SCREENFUL_CHARACTERS));
  const stream = inputs.readAlike(createAnalyser(), head);
  const joined = (textOf: (index: number) => string): string =>
    stream.documents.map((_, index) => textOf(index)).join("");
  const stored = joined((index) => stream.stored(index, wanted.reader).text);
  const converted = joined((index) => stream.converted(index, wanted).text);
  return {
    id: -1,
    length: text.length,
    view: {
      stored: { text: stored, links: NONE, marks: NONE },
      converted: { ...NOTHING, text: converted },
    },
  };
}
