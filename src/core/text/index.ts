export * from "./common-ends.ts";
export { counted } from "./counted.ts";
export { firstIndex } from "./first-index.ts";
export * from "./line-breaks.ts";
export { Lines } from "./lines.ts";
export * from "./source-map.ts";
export * from "./span.ts";
export { utf8Length } from "./utf8.ts";
