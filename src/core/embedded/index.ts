export { type Content, type Embedded, findEmbedded } from "./places.ts";
export { editsInBlock, scalarMap } from "./scalar-map.ts";
