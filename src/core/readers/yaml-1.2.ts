import { OnDemand } from "../on-demand.ts";
import { NO_READING } from "./outcomes.ts";
import type { ReaderRecord } from "./types.ts";

const code = new OnDemand(() => import("./yaml-1.2/reading.ts"));

/** What editors and JavaScript tools see: the `yaml` package, with the core schema of YAML 1.2. */
export const YAML_1_2: ReaderRecord<"yaml-1.2"> = {
  name: "yaml-1.2",
  label: "YAML 1.2",
  tool: "YAML 1.2",
  shows: "what editors and JavaScript tools see",
  verb: "reads",
  caveat: "This is the yaml package with the core schema. Kubernetes does not read YAML this way.",
  roles: [
    "manifest",
    "fragment",
    "string-map",
    "helm-values",
    "kustomization",
    "patch",
    "json-patch",
    "other-tool",
  ],
  deferred: true,
  code,
  read: (input) =>
    code.value?.readAsYaml12(input) ?? { ...NO_READING, notApplicable: "Not read yet." },
};
