import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { createAnalyser } from "../../../src/core/index.ts";
import {
  configMap,
  customResource,
  deployment,
  pod,
} from "../../../src/core/paste/errors/examples.ts";
import { REQUEST_ERRORS } from "../../../src/core/paste/errors/request-errors.ts";
import { VALIDATION_ERRORS } from "../../../src/core/paste/errors/validation-errors.ts";
import { findHelp } from "../../../src/core/paste/help.ts";
import type { PasteHelp } from "../../../src/core/paste/types.ts";
import { documentsOf } from "../../../src/core/paste/wrapped/pieces.ts";
import type { Cluster } from "../cluster.ts";
import type { Suite } from "../suite.ts";
import { outputOf } from "../tools.ts";
import { LIVE_OBJECTS } from "./live-objects.ts";

const helpOn = (text: string): PasteHelp | undefined => findHelp(text, documentsOf(text));

interface ErrorRow {
  readonly said: string;
  /** The family's example that caused it, or else words that its explanation must have. */
  readonly example?: string;
  readonly words?: string;
}

const DRY_RUN = "apply --dry-run=server";
const LIVE = deployment("  replicas: 1");

/** Errors that need a flag, or an object that exists: the call, its input, and the words. */
const CALLS: readonly (readonly [string, string, string])[] = [
  ["create", LIVE, "an object of this name exists"],
  [DRY_RUN, LIVE.replaceAll("app: example", "app: other"), "spec.selector cannot be made in place"],
  ["apply --server-side --field-manager=other", deployment("  replicas: 2"), "Another tool owns"],
  ["replace", LIVE.replace("metadata:", 'metadata:\n  resourceVersion: "1"'), "out of date"],
  ["delete", pod(""), 'has no pods "example"'],
  ["apply --namespace=b", configMap("  a: b", "  namespace: a\n"), "namespace says a"],
  [DRY_RUN, "# Nothing.\n", "given no object"],
  [DRY_RUN, configMap(`  a: ${"x".repeat(270_000)}`), "--server-side"],
  [DRY_RUN, pod("    - name: b\n    - name: b\n      image: b\n"), "[2].name repeats"],
  [
    DRY_RUN,
    `${pod("    - name: b\n")}---\n${deployment("  replicas: -1")}`,
    "refused spec.replicas",
  ],
  [
    DRY_RUN,
    customResource('{ type: integer, x-kubernetes-validations: [rule: "self > 0"] }', "0"),
    "spec.size fails a CEL rule",
  ],
];

async function refusalOf(cluster: Cluster, call: string, yaml: string): Promise<string> {
  const [definition, resource] = yaml.includes("CustomResourceDefinition")
    ? yaml.split("---\n")
    : [];
  if (definition) {
    await outputOf(cluster.kubectl(["apply", "-f", "-"], definition));
    await setTimeout(2000);
  }
  return (await cluster.kubectl([...call.split(" "), "-f", "-"], resource ?? yaml)).stderr;
}

/** What kubectl prints is recognised when pasted, and each example causes its family's message. */
const errorsSuite: Suite<ErrorRow> = {
  name: "pasted-errors",
  async record(session) {
    const cluster = await session.cluster();
    const rows: ErrorRow[] = [];
    for (const { explain } of [...REQUEST_ERRORS, ...VALIDATION_ERRORS]) {
      const { example } = explain({});
      if (example) rows.push({ example, said: await refusalOf(cluster, DRY_RUN, example) });
    }
    await outputOf(cluster.kubectl(["apply", "-f", "-"], LIVE));
    for (const [call, yaml, words] of CALLS)
      rows.push({ words, said: await refusalOf(cluster, call, yaml) });
    await cluster.kubectl(["delete", "deployment/example", "crd/widgets.example.com"]);
    return rows;
  },
  compare({ said, example, words = "" }) {
    const help = helpOn(said);
    const agrees =
      help?.kind === "error-message" &&
      help.message.includes(words) &&
      (!example || help.example === example);
    return agrees ? undefined : `${said}is explained as: ${help?.message}`;
  },
};

interface LiveRow {
  readonly printed: string;
  /** Our text without the server's fields, and whether creating it gave the same spec again. */
  readonly tidied: string;
  readonly isSameSpec: boolean;
}

const tidy = (text: string): string => {
  const help = helpOn(text);
  return help?.kind === "from-server" ? help.yaml : text;
};

/** What differs between any two creations is left out. */
function specOf(text: string): unknown {
  const decoded = createAnalyser().read(text).decoded(0, "json");
  const json = decoded && "json" in decoded ? decoded.json : "{}";
  const printed = JSON.parse(
    json.replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|10\.0\.\d+\.\d+/g, "any"),
  );
  const { kind, spec, data } = printed.items?.[0] ?? printed;
  return { kind, spec, data };
}

/** What `kubectl get` prints, without the server's fields, creates the same object again. */
const liveSuite: Suite<LiveRow> = {
  name: "server-fields",
  async record(session) {
    const cluster = await session.cluster();
    const kubectl = (call: string, input: string): Promise<string> =>
      outputOf(cluster.kubectl([...call.split(" "), "-f", "-"], input));
    const rows: LiveRow[] = [];
    for (const [index, yaml] of LIVE_OBJECTS.entries()) {
      await kubectl("apply", yaml);
      const printed = await outputOf(
        cluster.kubectl([
          "get",
          `${/^kind: (\w+)/m.exec(yaml)?.[1]}`,
          // A selector makes it print a List.
          index === 0 ? "--field-selector=metadata.name=tidy-me" : "tidy-me",
          `--output=${index % 4 === 3 ? "json" : "yaml"}`,
          `--show-managed-fields=${index === 0}`,
        ]),
      );
      const tidied = tidy(printed);
      const again = await kubectl(
        "create --dry-run=server --output=yaml",
        tidied.replaceAll("tidy-me", "tidy-us"),
      );
      const isSameSpec = isDeepStrictEqual(
        specOf(again.replaceAll("tidy-us", "tidy-me")),
        specOf(printed),
      );
      rows.push({ printed, tidied, isSameSpec });
      await kubectl("delete --wait=false", yaml);
    }
    return rows;
  },
  compare({ printed, tidied, isSameSpec }) {
    const ours = tidy(printed);
    const isRight =
      isSameSpec && ours === tidied && !/uid|resourceVersion|status|last-applied/.test(ours);
    return isRight ? undefined : `${printed}\nbecomes:\n${ours}`;
  },
};

export const pasteSuites: readonly Suite[] = [errorsSuite, liveSuite];
