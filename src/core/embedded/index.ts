export { type Content, type Embedded, findEmbedded } from "./places.ts";
export { editsInBlock } from "./block-edits.ts";
export { filledIn, isFaultOfMarks } from "./template-marks.ts";
