import type { Rule } from "../rule.ts";
import { newerCluster } from "./newer-cluster.ts";
import { notInCatalogue } from "./not-in-catalogue.ts";
import { removedApi } from "./removed-api.ts";
import { unknownKind } from "./unknown-kind.ts";

/** Rules about what the schemas have: which kinds, in which versions, since when. */
export const SCHEMA_RULES = [
  unknownKind,
  removedApi,
  newerCluster,
  notInCatalogue,
] as const satisfies readonly Rule[];
