import { fstatSync, writeSync } from "node:fs";

const terminals = new Map<number, NodeJS.WriteStream | undefined>();

/** Node's stream for standard output (1) or standard error (2), if that is a terminal. */
export function terminalAt(descriptor: number): NodeJS.WriteStream | undefined {
  if (!terminals.has(descriptor)) {
    const isDevice = fstatSync(descriptor).isCharacterDevice();
    const stream = isDevice ? process[descriptor === 1 ? "stdout" : "stderr"] : undefined;
    terminals.set(descriptor, stream?.isTTY ? stream : undefined);
  }
  return terminals.get(descriptor);
}

/** Output to a terminal may still be on its way when a write returns. */
export const usesTerminal = (): boolean => [...terminals.values()].some(Boolean);

/**
 * Writes all of a text, or throws. Node's own streams do not notice a short write to a file, and
 * are slow to load, so only a terminal gets one.
 */
export function write(descriptor: number, text: string): void {
  const terminal = terminalAt(descriptor);
  if (terminal) return void terminal.write(text);
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      // Another program has made the pipe non-blocking, and it is full.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
