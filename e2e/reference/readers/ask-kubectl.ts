import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Cluster } from "../cluster.ts";
import type { Run } from "../tools.ts";

export const VERBS = {
  apply: ["apply"],
  create: ["create"],
  "server-side": ["apply", "--server-side"],
} as const;

export type Verb = keyof typeof VERBS;

/** What the terminal shows, or the objects that would be stored. */
export type Reply = { readonly error: string } | { readonly objects: readonly unknown[] };

/** Stands for the object's name in a manifest. In a batch each one gets a number after it. */
export const CASE_NAME = "the-case";

const NUMBERED = new RegExp(`${CASE_NAME}-(\\d+)`);
const BATCH_SIZE = 100;
const DRY_RUN = ["--dry-run=server", "--output=json"];

/** Errors that read the same among others as alone, or whose words we do not model anyway. */
const SAME_IN_A_BATCH =
  /^error: unable to decode|^Error from server( \(BadRequest\): error when creating|: failed to| \(Invalid\)(?!.*(must be (of type|a string)|cannot unmarshal)))/;

const errorText = ({ stderr }: Run): string => stderr.replace(/^Warning: .*\n/gm, "").trimEnd();

function objectsIn({ stdout }: Run): unknown[] {
  // `create` prints one object after another, and `apply` a List.
  const printed: { kind: string; items?: unknown[] }[] = JSON.parse(
    `[${stdout.replace(/^\}\n\{$/gm, "},{")}]`,
  );
  return printed.flatMap((each) => (each.kind === "List" ? (each.items ?? []) : each));
}

export async function askAlone(cluster: Cluster, verb: Verb, yaml: string): Promise<Reply> {
  const run = await cluster.kubectl([...VERBS[verb], ...DRY_RUN, "-f", "-"], yaml);
  return run.status === 0 ? { objects: objectsIn(run) } : { error: errorText(run) };
}

/** One call for many manifests of one object each. Gives the replies that it can tell apart. */
async function askOnce(
  cluster: Cluster,
  verb: Verb,
  manifests: Map<number, string>,
): Promise<Map<number, Reply>> {
  const folder = mkdtempSync(join(tmpdir(), "kyaml-cases-"));
  const nameOf = (index: number): string => `${CASE_NAME}-${index}`;
  const fileOf = (index: number): string => join(folder, `${nameOf(index)}.yaml`);
  for (const [index, yaml] of manifests)
    writeFileSync(fileOf(index), yaml.replaceAll(CASE_NAME, nameOf(index)));
  const run = await cluster.kubectl([...VERBS[verb], ...DRY_RUN, "-f", folder]);
  rmSync(folder, { recursive: true });

  const replies = new Map<number, Reply>();
  const texts =
    run.status === 0
      ? objectsIn(run).map((each) => JSON.stringify(each))
      : errorText(run).split(/\n(?! |\* )/);
  for (const text of texts) {
    const index = Number(NUMBERED.exec(text)?.[1]);
    const yaml = manifests.get(index);
    if (yaml === undefined) continue;
    const own = text
      .replaceAll(fileOf(index), "STDIN")
      .replaceAll(nameOf(index), CASE_NAME)
      // kubectl leaves this word off in a list of errors; the hand-written cases show it alone.
      .replace(/^unable to decode/, "error: $&");
    if (run.status === 0) replies.set(index, { objects: [JSON.parse(own)] });
    else
      replies.set(
        index,
        SAME_IN_A_BATCH.test(own) ? { error: own } : await askAlone(cluster, verb, yaml),
      );
  }
  return replies;
}

/** kubectl prints objects only when none fails, so a batch is asked again without its failures. */
export async function askInBatches(
  cluster: Cluster,
  verb: Verb,
  manifests: readonly string[],
): Promise<Reply[]> {
  const replies: Reply[] = [];
  for (let start = 0; start < manifests.length; start += BATCH_SIZE) {
    const open = new Map(
      manifests.slice(start, start + BATCH_SIZE).map((yaml, at) => [start + at, yaml]),
    );
    while (open.size > 1) {
      const answered = await askOnce(cluster, verb, open);
      if (answered.size === 0) break;
      for (const [index, reply] of answered) {
        replies[index] = reply;
        open.delete(index);
      }
    }
    for (const [index, yaml] of open) replies[index] = await askAlone(cluster, verb, yaml);
  }
  return replies;
}
