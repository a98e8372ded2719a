import { READER_RECORDS } from "./list.ts";
import type { Reader, ReaderDescription } from "./types.ts";

// The page's build replaces this module with its values, so that the engine stays in the worker.

export const READERS: readonly Reader[] = READER_RECORDS.map(({ name }) => name);

export const READER_INFO = Object.fromEntries(
  READER_RECORDS.map(({ read: _read, code: _code, ...info }) => [info.name, info]),
) as Readonly<Record<Reader, ReaderDescription<Reader>>>;
