import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Run, run } from "../tools.ts";

const NOWHERE = join(tmpdir(), "kyaml-no-such-folder");

/**
 * With none of this machine's settings, and no kubeconfig: `template` needs no cluster. A chart's
 * schema is left out, since Helm would fetch any address that it refers to.
 */
export const helmTemplate = (chart: string, values: readonly string[] = []): Promise<Run> =>
  run(
    "helm",
    [
      "template",
      chart,
      "--skip-schema-validation",
      ...values.flatMap((file) => ["--values", file]),
    ],
    {
      env: { HOME: NOWHERE, KUBECONFIG: NOWHERE },
    },
  );
