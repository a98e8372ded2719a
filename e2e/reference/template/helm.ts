import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Run, run } from "../tools.ts";

const NOWHERE = join(tmpdir(), "kyaml-no-such-folder");

/** With none of this machine's settings, and no kubeconfig: `template` needs no cluster. */
export const helmTemplate = (chart: string, values: readonly string[] = []): Promise<Run> =>
  run("helm", ["template", chart, ...values.flatMap((file) => ["--values", file])], {
    env: { HOME: NOWHERE, KUBECONFIG: NOWHERE },
  });
