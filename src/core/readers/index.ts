export { decode } from "./decode.ts";
export { readAll } from "./read-all.ts";
export * from "./types.ts";
export { overriddenByLater } from "./values-merge.ts";
