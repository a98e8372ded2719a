import { defaultKeymap, historyKeymap, standardKeymap } from "@codemirror/commands";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { highlighting } from "./highlighting.ts";

export { undo } from "@codemirror/commands";
export { undoHistory } from "./history.ts";

// Colours lie inside every other mark, so that they do not cut those into pieces.
const colours = Prec.highest(highlighting);

// Tab is left alone, so that it always moves on.
export const forOutputs: Extension = [colours, keymap.of(standardKeymap)];

export const forInputs: Extension = [
  colours,
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
];
