import { APPLY } from "./apply.ts";
import { CREATE } from "./create.ts";
import { GO } from "./go.ts";
import { HELM } from "./helm.ts";
import { KUSTOMIZE } from "./kustomize.ts";
import { SERVER_SIDE } from "./server-side.ts";
import { YAML_1_2 } from "./yaml-1.2.ts";

/** Every reader, in the order in which the page shows them. */
export const READER_RECORDS = [GO, APPLY, CREATE, SERVER_SIDE, KUSTOMIZE, HELM, YAML_1_2] as const;
