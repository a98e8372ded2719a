import type { Problem } from "../parse/index.ts";
import { helmError } from "./helm.ts";
import { parsingError } from "./kubectl/reading.ts";
import type { Reader } from "./types.ts";

const converting = (message: string): string => `error converting YAML to JSON: ${message}`;

/** A syntax problem inside the words that each tool puts around it. */
export function syntaxRefusal(problem: Problem, reader: Reader): string {
  const { code, message, yamlMessage = message, paraphrased } = problem;
  if (paraphrased) return message;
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
