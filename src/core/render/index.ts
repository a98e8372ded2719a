export { renderDocument } from "./document.ts";
export { minifyJson } from "./json.ts";
export { measure, type Size } from "./measure.ts";
export { numberText } from "./numbers.ts";
export { stringLiteral } from "./quoting.ts";
export { readBack } from "./read-back.ts";
export { isPreamble } from "./remarks.ts";
export { renderStored } from "./stored.ts";
export { secondReading } from "./second-reading.ts";
