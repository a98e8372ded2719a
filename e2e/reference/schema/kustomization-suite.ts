import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAnalyser } from "../../../src/core/index.ts";
import { type FieldType, kustomizationType } from "../../../src/core/schema/index.ts";
import type { Suite } from "../suite.ts";
import { run } from "../tools.ts";

interface Row {
  readonly yaml: string;
  /** Why it does not decode. A build that fails later, for want of its files, has none. */
  readonly error?: string;
}

const FITTING: Readonly<Record<string, string>> = {
  string: "a",
  boolean: "true",
  integer: "1",
  list: "[]",
  map: "{}",
  object: "{}",
};

/** For each struct a text with all its fields, one in upper case, and one with each mistake. */
function* casesOf(
  type: FieldType,
  wrap: (text: string) => string,
  seen: Set<FieldType>,
): Generator<string> {
  const { kind, element, fields } = type;
  if (element) {
    const inner = (text: string): string => wrap(kind === "list" ? `[${text}]` : `{a: ${text}}`);
    if (!element.fields) yield inner("1");
    yield* casesOf(element, inner, seen);
  }
  if (!fields || seen.has(type)) return;
  seen.add(type);
  const own = [...fields].filter(
    ([name]) => type.origin === undefined || !/^(apiVersion|kind)$/.test(name),
  );
  const all = own.map(([name, field]) => `${name}: ${FITTING[field.kind]}`).join(", ");
  yield wrap(`{${all}}`);
  yield wrap(`{${all.replace(/\w+:/g, (name) => name.toUpperCase())}}`);
  yield wrap("{colour: red}");
  for (const [name, field] of own) {
    const inner = (text: string): string => wrap(`{${name}: ${text}}`);
    yield inner(field.kind === "string" ? "1" : "a");
    yield* casesOf(field, inner, seen);
  }
}

/** The type of kustomization.yaml against the real Kustomize. */
export const kustomizationSuite: Suite<Row> = {
  name: "kustomization",
  async record() {
    const folder = mkdtempSync(join(tmpdir(), "kyaml-kustomization-"));
    const rows: Row[] = [];
    for (const yaml of casesOf(kustomizationType(), (text) => text, new Set())) {
      writeFileSync(join(folder, "kustomization.yaml"), yaml);
      const { stderr } = await run("kustomize", ["build", folder]);
      rows.push({ yaml, error: /invalid Kustomization: (.*)/.exec(stderr)?.[1] });
    }
    rmSync(folder, { recursive: true });
    return rows;
  },
  compare({ yaml, error }) {
    const stream = createAnalyser().read(`---\n${yaml}`, { name: "kustomization.yaml" });
    const last = stream.documents.length - 1;
    const { state } = stream.verdict(last, "kustomize");
    // The text of an inline patch is read after the decoding that is recorded here.
    const hasError = stream
      .analysis(last)
      .findings.some(
        ({ severity, message }) => severity === "error" && !/^In \S+\.patch:/.test(message),
      );
    if ((state === "refused") === Boolean(error) && hasError === Boolean(error)) return undefined;
    return `${yaml}\nKustomize: ${error ?? "decodes it"}\nours: ${state}, ${hasError ? "an" : "no"} error`;
  },
};
