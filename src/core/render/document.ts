import type { TypedDocument } from "../schema/types.ts";
import { writeBlockYaml } from "./block-yaml.ts";
import { writeJson } from "./json.ts";
import { writeKyaml } from "./kyaml.ts";
import { Output, type RenderedDocument } from "./output.ts";
import type { Format, Meaning, Surroundings } from "./types.ts";

/** One document in another format. A broken document gives no text. */
export function renderDocument(
  typed: TypedDocument,
  meaning: Meaning,
  format: Format,
  surroundings: Surroundings,
): RenderedDocument {
  const output = new Output(meaning);
  if (typed.parsed.problem) return output.finish();
  if (format === "kyaml") writeKyaml(output, typed, meaning, surroundings);
  else if (format === "yaml") writeBlockYaml(output, typed, meaning, surroundings);
  else if (typed.root) writeJson(output, typed.root);
  return output.finish();
}
