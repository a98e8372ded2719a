import type { Rule } from "../rule.ts";
import { helm3 } from "./helm-3.ts";
import { kustomize } from "./kustomize.ts";
import { lostQuotes } from "./lost-quotes.ts";
import { patchPath } from "./patch-path.ts";

/** Rules about Kustomize, patches and Helm's versions. */
export const GITOPS_RULES = [
  kustomize,
  patchPath,
  lostQuotes,
  helm3,
] as const satisfies readonly Rule[];
