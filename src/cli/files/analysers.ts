import {
  type Analyser,
  createAnalyser,
  type CustomType,
  type FileContext,
  LIMITS,
  type Reader,
  type Stream,
} from "../../core/index.ts";
import type { Inputs } from "../calls.ts";
import type { InputFile } from "./input.ts";
import { readSchemas } from "./schemas.ts";

/** How much text of CRDs stays parsed until its file's turn. The rest is parsed again then. */
const KEPT_CHARACTERS = 2 * LIMITS.textBytes;

/** Gives each file an analyser that knows the CRDs of every file, and those of --schemas. */
export async function analysersFor(
  files: readonly InputFile[],
  { schemas: paths, ignoredRules }: Inputs,
): Promise<(file?: InputFile) => Analyser> {
  const own = await readSchemas(paths);
  const options = { schemas: own, ignoredRules };
  const kept = new Map<InputFile | undefined, Analyser>();
  let room = KEPT_CHARACTERS;
  const defined = files.flatMap((file): readonly CustomType[] => {
    if (!file.text.includes("CustomResourceDefinition") || files.length === 1) return [];
    const analyser = createAnalyser(options);
    if ((room -= file.text.length) >= 0) kept.set(file, analyser);
    return analyser.read(file.text).customTypes();
  });
  const schemas = defined.concat(own);
  return (file) => {
    const analyser = kept.get(file) ?? createAnalyser(options);
    kept.delete(file);
    analyser.setSchemas(schemas);
    return analyser;
  };
}

/** Reads a text once everything that loads on demand for it is there. */
export async function readLoaded(
  analyser: Analyser,
  text: string,
  context: FileContext,
  reader?: Reader,
): Promise<Stream> {
  for (;;) {
    const stream = analyser.read(text, context);
    const loading = stream.load(reader);
    if (!loading) return stream;
    await loading;
  }
}
