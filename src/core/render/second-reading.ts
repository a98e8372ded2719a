import type { ReadBack, Rendering } from "./types.ts";

/** The `yaml` package needs about a kilobyte of memory for each key and value. */
const MOST_SCALARS = 300_000;
const MOST_CHARACTERS = 20_000_000;
const NUMBERS_IN_LINK = 4;

/**
 * Reads one document's output with the `yaml` package, which shares no code with our parser, and
 * compares the two readings. Output that is too large for it has no result. `pause` is awaited now
 * and then, and may throw to give up.
 */
export async function secondReading(
  output: Rendering,
  pause: () => Promise<void> = () => Promise.resolve(),
): Promise<ReadBack | undefined> {
  if (output.links.length > MOST_SCALARS * NUMBERS_IN_LINK || output.text.length > MOST_CHARACTERS)
    return undefined;
  const { compareReadings } = await import("./yaml-package.ts");
  return compareReadings(output, pause);
}
