import type { Reader } from "../core/index.ts";

interface ReaderName {
  readonly name: string;
  /** What the stored pane shows under this reader. */
  readonly shows: string;
}

export const READER_NAMES: Readonly<Record<Reader, ReaderName>> = {
  go: { name: "Go map[string]string", shows: "sigs.k8s.io/yaml into map[string]string" },
  apply: { name: "kubectl apply", shows: "kubectl apply, on a first creation" },
  create: { name: "kubectl create", shows: "kubectl create" },
  "server-side": { name: "apply --server-side", shows: "kubectl apply --server-side" },
  kustomize: { name: "Kustomize", shows: "kustomize build, then kubectl apply" },
  "yaml-1.2": { name: "YAML 1.2", shows: "what editors and JavaScript tools see" },
  helm: { name: "Helm values", shows: "what {{ .Values.x }} prints" },
};
