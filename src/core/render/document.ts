import { LIMITS } from "../limits.ts";
import type { TypedDocument } from "../schema/types.ts";
import { writeBlockYaml } from "./block-yaml.ts";
import { writeJson } from "./json.ts";
import { writeKyaml } from "./kyaml.ts";
import { Emitter, type RenderedDocument } from "./emitter.ts";
import type { Format, Meaning, StreamPosition } from "./types.ts";

/** One document in another format. One that is broken, or would be too long, gives no text. */
export function renderDocument(
  typed: TypedDocument,
  meaning: Meaning,
  format: Format,
  position: StreamPosition,
): RenderedDocument {
  const nothing = (): RenderedDocument => new Emitter(meaning, 0).finish();
  if (typed.parsed.problem) return nothing();
  const output = new Emitter(meaning, position.room ?? LIMITS.outputCharacters);
  try {
    if (format === "kyaml") writeKyaml(output, typed, meaning, position);
    else if (format === "yaml") writeBlockYaml(output, typed, meaning, position);
    else if (typed.root) writeJson(output, typed.root);
  } catch (error) {
    if (error instanceof RangeError) return nothing();
    throw error;
  }
  return output.finish();
}
