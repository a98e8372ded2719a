import { contentOf, type Node, parseDocument } from "../../parse/index.ts";
import { lineEndAt } from "../../text/index.ts";
import type { Span } from "../../text/span.ts";
import { recent } from "../recent.ts";
import { type Piece, Slicer } from "../values/pieces.ts";
import { trimmed } from "../values/utf8.ts";
import type { Text } from "../values/value.ts";

/** One document of a template's output. */
export interface Manifest extends Head {
  /** The template's name for Helm, and its path in the input. */
  readonly name: string;
  readonly file: string;
  readonly pieces: readonly Piece[];
  /** The same without the space at its end. */
  readonly trimmedPieces: () => readonly Piece[];
}

interface Head {
  readonly kind: string;
  readonly hooks?: readonly string[];
}

const INSTALL_ORDER = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange
  PodSecurityPolicy PodDisruptionBudget ServiceAccount Secret SecretList ConfigMap StorageClass
  PersistentVolume PersistentVolumeClaim CustomResourceDefinition ClusterRole ClusterRoleList
  ClusterRoleBinding ClusterRoleBindingList Role RoleList RoleBinding RoleBindingList Service
  DaemonSet Pod ReplicationController ReplicaSet Deployment HorizontalPodAutoscaler StatefulSet Job
  CronJob IngressClass Ingress APIService MutatingWebhookConfiguration
  ValidatingWebhookConfiguration`.split(/\s+/);

const HOOK = /^(?:(?:pre|post)-(?:install|delete|upgrade|rollback)|test|test-success)$/;
const SEPARATOR = /(?:^|\n)---[ \t\n\f\r]*/g;
const isSpace = (character: string): boolean => " \t\n\f\r".includes(character);

function textAt(root: Node | undefined, ...path: string[]): string | undefined {
  let node = root && contentOf(root);
  for (const key of path) {
    const entry =
      node?.kind === "map" ? node.entries.findLast(({ name }) => name === key) : undefined;
    node = entry && contentOf(entry.value);
  }
  return node?.kind === "scalar" ? node.text : undefined;
}

const headOf = recent((text): Head => {
  const { root, recovered } = parseDocument(text, "yaml");
  const hooks = textAt(root, "metadata", "annotations", "helm.sh/hook");
  return {
    kind: textAt(root ?? recovered, "kind") ?? "",
    hooks: hooks?.split(",").map((hook) => hook.trim().toLowerCase()),
  };
});

/** Helm cuts at any line that starts with `---`, and drops the space on both sides of the cut. */
function documentsOf(text: string): Span[] {
  const spans: Span[] = [];
  const start = trimmed(text).from;
  let from = start;
  for (const match of text.slice(start).matchAll(SEPARATOR)) {
    const cut = start + match.index;
    let to = cut;
    while (to > from && isSpace(text.charAt(to - 1))) to--;
    spans.push({ from, to });
    from = cut + match[0].length;
  }
  return [...spans, { from, to: text.length }].filter((span) => span.to > span.from);
}

export function manifestsOf(name: string, file: string, output: Text): Manifest[] {
  const slicer = new Slicer(output);
  return documentsOf(output.value).map(({ from, to }) => {
    const text = output.value.slice(from, to);
    // An action that printed nothing may stand in the space that is dropped.
    const upTo = (end: number): Piece[] => [
      ...slicer.slice({ from, to: end }),
      ...slicer
        .slice({ from: end + 1, to: lineEndAt(output.value, end) })
        .filter((piece) => piece.text === ""),
    ];
    const trimmedPieces = (): Piece[] => upTo(from + trimmed(text).to);
    return { ...headOf(text), name, file, pieces: upTo(to), trimmedPieces };
  });
}

const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

function rankOf({ kind }: Manifest): number {
  const rank = INSTALL_ORDER.indexOf(kind);
  return rank < 0 ? INSTALL_ORDER.length : rank;
}

/** In Helm's order: by kind and then by file, with hooks last. One of an unknown hook is dropped. */
export function inHelmOrder(manifests: readonly Manifest[]): Manifest[] {
  return manifests
    .filter(({ hooks = [] }) => hooks.every((hook) => HOOK.test(hook)))
    .sort(
      (a, b) =>
        Number(a.hooks !== undefined) - Number(b.hooks !== undefined) ||
        rankOf(a) - rankOf(b) ||
        compareText(a.kind, b.kind) ||
        compareText(a.name, b.name),
    );
}
