import type { DocumentSpan, Stream } from "../core/index.ts";

/** Lets waiting messages in now and then, and throws if one of them made the work pointless. */
export type Pause = () => Promise<void>;

/** How long deferred work may keep an edit waiting, apart from the document in hand. */
const SLICE_MILLISECONDS = 5;

export class Superseded extends Error {}

/** Does work in slices, and gives nothing if it stops being wanted. */
export async function inSlices<T>(
  isWanted: () => boolean,
  work: (pause: Pause) => Promise<T>,
): Promise<T | undefined> {
  let resumed = performance.now();
  try {
    return await work(async () => {
      if (performance.now() - resumed > SLICE_MILLISECONDS) {
        await new Promise((resume) => setTimeout(resume));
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
