import { applyEdits, createAnalyser, splitStream } from "../index.ts";

export const SLIPS = {
  "two less": (line: string) => (line.startsWith("  ") ? line.slice(2) : undefined),
  "one more": (line: string) => ` ${line}`,
  "two more": (line: string) => `  ${line}`,
  "a tab": (line: string) => (line.startsWith(" ") ? line.replace(/^ +/, "\t") : undefined),
};

/** The objects of a stream, each without its `---`. */
export const objectsIn = (text: string) =>
  splitStream(text)
    .map(({ from, to }) => text.slice(from, to).replace(/^---.*\n/, ""))
    .filter((object) => /^kind: /m.test(object));

/** Every copy of an object in which one line's indentation has slipped. */
export function* slipsOf(object: string) {
  const lines = object.split("\n");
  for (const [index, line] of lines.entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    for (const [slip, make] of Object.entries(SLIPS)) {
      const slipped = make(line);
      if (slipped)
        yield { slip, line: index + 1, make: () => lines.with(index, slipped).join("\n") };
    }
  }
}

export function meaningOf(text: string) {
  const stream = createAnalyser().read(text);
  return JSON.stringify(
    stream.documents.flatMap((_, index) => stream.decoded(index, "json") ?? []),
  );
}

/** What Fix all makes of a slipped copy; where it leaves it, whether a suggestion would restore it. */
export function outcomeOf(slipped: string, meaning: string) {
  if (meaningOf(slipped) === meaning) return "harmless";
  const stream = createAnalyser().read(slipped);
  const fixed = applyEdits(slipped, stream.fixAll({}));
  if (fixed !== slipped) return meaningOf(fixed) === meaning ? "restored" : "edited otherwise";
  const { findings } = stream.analysis(0);
  const fixes = findings.flatMap((finding) => finding.fixes);
  if (fixes.some(({ edits }) => meaningOf(applyEdits(slipped, edits)) === meaning))
    return "suggested";
  return findings.some(({ severity }) => severity !== "note") ? "reported" : "unnoticed";
}
