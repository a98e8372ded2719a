import fc from "fast-check";
import { goString, parseDocument } from "../../../src/core/parse/index.ts";
import { askGo, type GoAnswer } from "../go.ts";
import type { Session, Suite } from "../suite.ts";
import { difference, isSameError, jsonOf, sameJson } from "./compare.ts";
import { DOCUMENTS, scalars } from "./generators.ts";

export function sample(texts: fc.Arbitrary<string>, count: number, session: Session): string[] {
  const numRuns = Math.ceil(count * session.scale);
  return [...new Set(fc.sample(texts, { seed: session.seed, numRuns, unbiased: true }))];
}

/** kubectl would cut or trim these before go-yaml saw them. The `streams` suite covers that. */
const CHANGED_BY_KUBECTL = /^---(?! *\n)|\n---|\r\r\n|[^\n]$|^\ufeff\ufeff|^$/;

type DocumentRow = GoAnswer & { readonly yaml: string };

export const syntaxSuite: Suite<DocumentRow> = {
  name: "syntax",
  async record(session) {
    const texts = Object.values(DOCUMENTS)
      .flatMap((documents) => sample(documents, 150, session))
      .filter((text) => !CHANGED_BY_KUBECTL.test(text));
    const answers = await askGo(texts);
    return texts.map((yaml, index) => ({ yaml, ...answers[index]?.untyped }));
  },
  compare({ yaml, json, error }) {
    const { root, problem } = parseDocument(yaml, "yaml");
    const ours = problem?.message ?? jsonOf(root);
    const agrees = (): boolean => {
      if (ours === undefined) return error?.startsWith("json: unsupported value") ?? false;
      return problem ? isSameError(problem, error) : json !== undefined && sameJson(ours, json);
    };
    return agrees() ? undefined : difference(yaml, ours, json ?? error);
  },
};

/** `json` and `go` are absent where the value is refused. */
interface ScalarRow {
  readonly text: string;
  readonly json?: string | undefined;
  readonly go?: string | undefined;
}

export const scalarsSuite: Suite<ScalarRow> = {
  name: "scalars",
  async record(session) {
    const texts = sample(scalars, 800, session);
    const answers = await askGo(texts.map((text) => `k: ${text}\n`));
    return answers.map(({ untyped, stringField }, index) => ({
      text: texts[index] ?? "",
      // Cut from the text, as JSON.parse would round 64-bit integers.
      json: untyped.json?.slice('{"k":'.length, -1),
      go: stringField.json && (JSON.parse(stringField.json) as { k: string }).k,
    }));
  },
  compare({ text, json, go }) {
    const { root } = parseDocument(`k: ${text}\n`, "yaml");
    const node = root?.kind === "map" ? root.pairs[0]?.value : undefined;
    const ours = node?.kind === "scalar" ? { json: jsonOf(node), go: goString(node.value) } : {};
    // Go and JavaScript escape different characters in a string.
    const isText = json?.startsWith('"') && ours.json !== undefined;
    const agrees =
      (isText ? sameJson(ours.json ?? "", json ?? "") : ours.json === json) && ours.go === go;
    return agrees ? undefined : difference(text, ours, { json, go });
  },
};
