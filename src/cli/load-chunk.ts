import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** The chunks that have been loaded, by path. */
export const chunks = new Map<string, { readonly script: Script; readonly exports: unknown }>();

export const bytecodePathOf = (chunk: string): string => `${chunk}.cache`;

/**
 * Requires a chunk of the built command with any bytecode that the build left beside it, since
 * compiling takes longer than checking a small file. V8 ignores the bytecode of another release.
 */
export function loadChunk<Exports>(
  folder: string,
  name: string,
  requireBuiltIn: (id: string) => unknown,
): Exports {
  const filename = join(folder, name);
  if (!chunks.has(filename)) {
    const cache = bytecodePathOf(filename);
    const script = new Script(
      `(function (exports, require, __filename, __dirname) {"use strict";${readFileSync(filename, "utf8")}\n})`,
      { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined },
    );
    const exports = {};
    chunks.set(filename, { script, exports });
    const required = (id: string): unknown =>
      id.startsWith(".") ? loadChunk(folder, id, requireBuiltIn) : requireBuiltIn(id);
    script.runInThisContext()(exports, required, filename, folder);
  }
  return chunks.get(filename)?.exports as Exports;
}
