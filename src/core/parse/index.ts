export { parseDocument } from "./document.ts";
export { contentOf, isMergeKey } from "./entries.ts";
export { formatGoFloat, goQuote, goString, jsonText } from "./go-format.ts";
export { LONGEST_KEY } from "./scan/keys.ts";
export { resolveUnder } from "./specifications.ts";
export { resolvePlain } from "./resolve.ts";
export { scalarSourceMap } from "./scalar-map.ts";
export { type Chunk, type ChunkMode, splitStream } from "./split.ts";
export type * from "./tree.ts";
