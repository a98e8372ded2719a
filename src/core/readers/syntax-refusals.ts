import { parseDocument, type ParsedDocument, type Problem } from "../parse/index.ts";
import { helmError } from "./helm.ts";
import { parsingError } from "./kubectl/messages.ts";
import type { Reader, Reading } from "./types.ts";

const PARAPHRASE_NOTE = "The tool refuses this too, but may word it differently.";

const converting = (message: string): string => `error converting YAML to JSON: ${message}`;

function wrap({ code, message, yamlMessage = message }: Problem, reader: Reader): string {
  const isSeparator = code === "separator-content";
  if (reader === "go") return isSeparator ? message : converting(yamlMessage);
  if (reader === "helm") {
    return isSeparator
      ? `Error: failed to parse -: error reading yaml document: ${message}`
      : helmError(converting(yamlMessage));
  }
  const isJson = code === "bad-json" || yamlMessage !== message;
  return parsingError(isSeparator || isJson ? message : converting(message));
}

/** A syntax problem inside the words that each tool puts around it. */
export function syntaxRefusal(
  problem: Problem,
  reader: Reader,
): Pick<Reading, "refusal" | "notApplicable" | "notes"> {
  const { code, message, paraphrased } = problem;
  // These limits are ours. The real tools may well read the document, so none is said to refuse it.
  if (paraphrased && (code === "too-deep" || code === "too-many-aliases")) {
    return { notApplicable: `Past a limit of the playground: ${message}.`, notes: [] };
  }
  return { refusal: wrap(problem, reader), notes: paraphrased ? [PARAPHRASE_NOTE] : [] };
}

/** Only kubectl tries JSON first. Go and Helm read JSON as YAML, which lacks `\/` and surrogates. */
export function problemAsYaml({ syntax, text }: ParsedDocument): Problem | undefined {
  return syntax === "json" && /\\(?:\/|ud)/i.test(text)
    ? parseDocument(text, "yaml").problem
    : undefined;
}
