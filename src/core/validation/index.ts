export { loadPatterns } from "./patterns.ts";
export type * from "./types.ts";
export { awaitsPatterns, validate } from "./validate.ts";
