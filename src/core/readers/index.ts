export { decode } from "./decode.ts";
export { READER_INFO, READERS } from "./descriptions.ts";
export { likelyReaders, loadReader, loadsLater, readAll } from "./read-all.ts";
export type * from "./types.ts";
export { overriddenByLater } from "./values-merge.ts";
