import { join } from "node:path";
import { outputOf, run } from "./tools.ts";

/** One or the other: the result as JSON text, or the error's text. */
export interface GoAnswer {
  readonly json?: string;
  readonly error?: string;
}

export interface GoAnswers {
  /** `YAMLToJSON`, which is how kubectl reads one document. */
  readonly untyped: GoAnswer;
  /** `Unmarshal` into a `map[string]string`. */
  readonly stringMap: GoAnswer;
  /** `Unmarshal` into a struct with one string field, `k`. */
  readonly stringField: GoAnswer;
}

/** Asks sigs.k8s.io/yaml, which Go must find under GOPATH, about each document. */
export async function askGo(documents: readonly string[]): Promise<GoAnswers[]> {
  const output = await outputOf(
    run("go", ["run", join(import.meta.dirname, "go/main.go")], {
      input: documents.map((text) => JSON.stringify(text)).join("\n"),
      env: { GO111MODULE: "off" },
    }),
  );
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as GoAnswers);
}
