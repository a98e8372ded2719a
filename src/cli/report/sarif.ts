import { isAbsolute, normalize, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../../package.json";
import { ALL_RULES, ignoreComment } from "../../core/index.ts";
import type { Diagnostic } from "./diagnostics.ts";

const uriOf = (path: string): string =>
  isAbsolute(path)
    ? pathToFileURL(path).href
    : normalize(path).split(sep).map(encodeURIComponent).join("/");

/** SARIF reads `{0}` in a message as a placeholder, and `[text](target)` as a link (3.11.5-6). */
function messageOf(sentence: string): { text: string } {
  const text = sentence.replace(/[{}]/g, "$&$&");
  return { text: text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text };
}

function resultOf(diagnostic: Diagnostic): object {
  const { file, line, column, endLine, endColumn, rule, severity, message } = diagnostic;
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: rule,
    level: severity,
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } }],
  };
}

/** A SARIF 2.1.0 log, as code scanning services take it. */
export function asSarif(diagnostics: readonly Diagnostic[]): object {
  const rules = ALL_RULES.map(({ id, summary, help, severity }) => ({
    id,
    shortDescription: messageOf(summary),
    fullDescription: messageOf(`${summary} ${help}`),
    help: messageOf(
      `${help} Where the text parses, allow it on one line with the comment ${ignoreComment(id)}`,
    ),
    defaultConfiguration: { level: severity },
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "kyaml-playground", version, rules } },
        columnKind: "utf16CodeUnits",
        results: diagnostics.map(resultOf),
      },
    ],
  };
}
