import type { DocumentSpan, Stream } from "../core/index.ts";

/** Lets waiting messages in now and then, and throws if one of them made the work pointless. */
export type Pause = () => Promise<void>;

/** How long deferred work may keep an edit waiting, apart from the document in hand. */
const SLICE_MILLISECONDS = 5;

export class Superseded extends Error {}

/** A timer would do, but browsers make each of a chain of timers wait 4 ms. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener("message", () => resume(port1.close()));
    port1.start();
    port2.postMessage(undefined);
  });
}

/** Does work in slices, and gives nothing if it stops being wanted. */
export async function inSlices<T>(
  isWanted: () => boolean,
  work: (pause: Pause) => Promise<T>,
): Promise<T | undefined> {
  let resumed = -Infinity;
  try {
    return await work(async () => {
      if (performance.now() - resumed > SLICE_MILLISECONDS) {
        await nextTask();
        resumed = performance.now();
      }
      if (!isWanted()) throw new Superseded();
    });
  } catch (error) {
    if (error instanceof Superseded) return undefined;
    throw error;
  }
}

export async function eachDocument(
  stream: Stream,
  pause: Pause,
  visit: (index: number, span: DocumentSpan) => void,
): Promise<void> {
  for (const [index, span] of stream.documents.entries()) {
    await pause();
    visit(index, span);
  }
}
