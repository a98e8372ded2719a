import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import type { Cluster } from "../cluster.ts";
import type { Session, Suite } from "../suite.ts";
import { outputOf } from "../tools.ts";
import { askAlone, askInBatches, CASE_NAME, type Reply, type Verb } from "./ask-kubectl.ts";
import {
  allFields,
  anyValue,
  isIdentity,
  misnamed,
  NEARLY_RIGHT,
  pathsIn,
  toYaml,
  type Tree,
  withValue,
} from "./faults.ts";
import { type Answer, differenceUnder, PROBE_CRD, toAnswer } from "./kubectl-answers.ts";
import { BUILT_IN, CUSTOM } from "./sound-manifests.ts";

/** A verb that is absent answers as `create` does. */
type Row = { yaml: string; create: Answer } & Partial<Record<Verb, Answer>>;

type Ask = (cluster: Cluster, verb: Verb, manifests: readonly string[]) => Promise<Reply[]>;

const askEach: Ask = async (cluster, verb, manifests) => {
  const replies: Reply[] = [];
  for (const yaml of manifests) replies.push(await askAlone(cluster, verb, yaml));
  return replies;
};

async function installProbe(cluster: Cluster): Promise<void> {
  await outputOf(cluster.kubectl(["apply", "-f", "-"], PROBE_CRD));
  // kubectl checks a List's items against /openapi/v2, which is rebuilt a little later.
  for (let tries = 0; tries < 60; tries++) {
    const { definitions } = await cluster.request<{ definitions: object }>("/openapi/v2");
    if ("com.example.probe.v1.Probe" in definitions) return;
    await setTimeout(1000);
  }
  throw new Error("The API server did not publish the probe's CRD.");
}

function kubectlSuite(name: string, ask: Ask, make: (session: Session) => string[]): Suite<Row> {
  return {
    name,
    async record(session) {
      const cluster = await session.cluster();
      await installProbe(cluster);
      const manifests = [...new Set(make(session))];
      const answers = async (verb: Verb): Promise<Answer[]> =>
        (await ask(cluster, verb, manifests)).map((reply, at) =>
          toAnswer(manifests[at] ?? "", reply),
        );
      const [create, apply, patch] = await Promise.all([
        answers("create"),
        answers("apply"),
        answers("server-side"),
      ]);
      return create.map((answer, at) => {
        const unlessSame = (other?: Answer): Answer | undefined =>
          isDeepStrictEqual(other, answer) ? undefined : other;
        return {
          yaml: manifests[at] ?? "",
          create: answer,
          apply: unlessSame(apply[at]),
          "server-side": unlessSame(patch[at]),
        };
      });
    },
    compare(row) {
      for (const verb of ["create", "apply", "server-side"] as const) {
        const difference = differenceUnder(verb, row.yaml, row[verb] ?? row.create);
        if (difference) return `${verb} ${row.yaml.trim()}\n  ${difference}`;
      }
      return undefined;
    },
  };
}

// Without the dashes, kubectl would try text that starts with a brace as JSON first.
const document = (tree: Tree): string => `---\n${toYaml(tree)}\n`;

const sampled =
  (count: number, trees: () => fc.Arbitrary<Tree>) =>
  ({ seed, scale }: Session): string[] =>
    fc.sample(trees(), { seed, numRuns: Math.ceil(count * scale), unbiased: true }).map(document);

const rarely = fc.nat(7).map((roll) => roll === 0);

const oneFieldWrong = (): fc.Arbitrary<Tree> =>
  fc
    .tuple(fc.constantFrom(...allFields()), anyValue, rarely)
    .map(([{ header, path }, value, misname]) =>
      withValue(header, misname ? misnamed(path) : path, value),
    );

function specialFields(): fc.Arbitrary<Tree> {
  const fields = allFields().filter(
    ({ type }) => !/^(string|boolean|integer|list|map|object)$/.test(type.kind),
  );
  return fc.constantFrom(...fields).chain(({ header, path, type: { kind } }) => {
    const text =
      kind === "bytes" || kind === "quantity" || kind === "time" ? NEARLY_RIGHT[kind] : undefined;
    const value = text
      ? fc.oneof(anyValue, { arbitrary: text.map((each) => JSON.stringify(each)), weight: 3 })
      : anyValue;
    return value.map((each) => withValue(header, path, each));
  });
}

const withFaults = (manifests: readonly Tree[], most: number): fc.Arbitrary<Tree> =>
  fc.constantFrom(...manifests).chain((manifest) => {
    const paths = fc.constantFrom(...pathsIn(manifest).filter((path) => !isIdentity(path)));
    return fc
      .array(fc.tuple(paths, anyValue, rarely), { minLength: 1, maxLength: most })
      .map((faults) =>
        faults.reduce(
          (tree, [path, value, misname]) => withValue(tree, misname ? misnamed(path) : path, value),
          manifest,
        ),
      );
  });

function lists(): fc.Arbitrary<Tree> {
  const item = fc.oneof(withFaults(BUILT_IN, 2), withFaults(CUSTOM, 2), oneFieldWrong());
  return fc.array(item, { minLength: 1, maxLength: 2 }).map((items) => ({
    apiVersion: "v1",
    kind: "List",
    items: items.map((each, at) => withValue(each, ["metadata", "name"], `${CASE_NAME}-${at}`)),
  }));
}

/** One manifest a line, in which `\N` is a line break. */
const handWritten = (): string[] =>
  readFileSync(join(import.meta.dirname, "../fixtures/kubectl-cases.txt"), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => `${line.replaceAll("\\N", "\n")}\n`);

export const kubectlSuites = [
  kubectlSuite("kubectl-by-hand", askEach, handWritten),
  kubectlSuite("kubectl-fields", askInBatches, sampled(300, oneFieldWrong)),
  kubectlSuite("kubectl-formats", askInBatches, sampled(150, specialFields)),
  kubectlSuite(
    "kubectl-faults",
    askInBatches,
    sampled(120, () => withFaults(BUILT_IN, 3)),
  ),
  kubectlSuite(
    "kubectl-custom",
    askInBatches,
    sampled(150, () => withFaults(CUSTOM, 2)),
  ),
  kubectlSuite("kubectl-lists", askEach, sampled(60, lists)),
];
