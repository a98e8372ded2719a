import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const project = join(import.meta.dirname, "../../..");
const shared = join(project, "../shared");

export const groundTruthPath = (name: string) =>
  join(project, "e2e/reference/fixtures/ground-truth", name);

/** Other people's files lie beside the checkout; tests that read them skip when they do not. */
export const hasShared = existsSync(join(shared, "corpus"));
export const sharedPath = (name: string) => join(shared, name);

export const CORPUS_MANIFESTS = [
  "online-boutique.yaml",
  "ingress-nginx.yaml",
  "argo-cd-namespace.yaml",
  "argo-cd-full.yaml",
];
export const CORPUS_VALUES = ["ingress-nginx-values.yaml", "kube-prometheus-stack-values.yaml"];

export const readText = (path: string): string => legacyHookDecode(readFileSync(path), "utf-8");

export const readRows = (path: string): any[] =>
  readText(path)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
