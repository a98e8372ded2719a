import type { ContentNode } from "../parse/tree.ts";
import { builtInType } from "./built-in.ts";
import { contentOf, isFlatMap, itemsOf, nodeAt, storedEntries } from "./nodes.ts";
import { UNKNOWN } from "./plain-types.ts";
import { hasShape, type Holder, isSlip } from "./slips.ts";
import type { FieldType } from "./types.ts";

/** A piece cut from a manifest, matched to its place in the schema. */
export interface Fragment {
  readonly type: FieldType;
  /** Such as "part of a Pod spec". */
  readonly words: string;
}

interface Candidate {
  readonly words: string;
  /** An apiVersion, a kind and the path from there, where `*` is a list's item. */
  readonly at: string;
  /** Fields that few charts' values start with. A map needs one of them, or just one of `alone`. */
  readonly marks?: string;
  readonly alone?: string;
}

const WITH_SPEC = [
  "v1 Pod",
  "apps/v1 Deployment",
  "v1 Service",
  "apps/v1 StatefulSet",
  "apps/v1 DaemonSet",
  "batch/v1 Job",
  "batch/v1 CronJob",
  "networking.k8s.io/v1 Ingress",
  "networking.k8s.io/v1 NetworkPolicy",
  "v1 PersistentVolumeClaim",
  "v1 PersistentVolume",
  "autoscaling/v2 HorizontalPodAutoscaler",
  "policy/v1 PodDisruptionBudget",
];

const POD = "v1 Pod spec";
const CONTAINER = `${POD} containers *`;

/** Of those that fit equally well, the first is taken. */
const CANDIDATES: readonly Candidate[] = [
  ...WITH_SPEC.map((at) => ({
    words: `part of ${at.includes(" I") ? "an" : "a"} ${at.split(" ")[1]}`,
    at,
    marks: "spec",
  })),
  {
    words: "part of a container",
    at: CONTAINER,
    marks: "env",
    alone:
      "envFrom ports resources volumeMounts livenessProbe readinessProbe startupProbe lifecycle securityContext",
  },
  {
    words: "part of a Pod spec",
    at: POD,
    marks: "containers",
    alone: "initContainers volumes tolerations affinity topologySpreadConstraints securityContext",
  },
  { words: "part of a Deployment spec", at: "apps/v1 Deployment spec", marks: "template" },
  {
    words: "part of a StatefulSet spec",
    at: "apps/v1 StatefulSet spec",
    marks: "template volumeClaimTemplates",
  },
  { words: "part of a Job spec", at: "batch/v1 Job spec", marks: "template" },
  { words: "part of a CronJob spec", at: "batch/v1 CronJob spec", marks: "jobTemplate" },
  { words: "part of a Service spec", at: "v1 Service spec", alone: "ports" },
  { words: "part of a probe", at: `${CONTAINER} livenessProbe`, marks: "httpGet tcpSocket" },
  { words: "a list of containers", at: `${POD} containers` },
  { words: "a container's env", at: `${CONTAINER} env` },
  { words: "a container's ports", at: `${CONTAINER} ports` },
  { words: "a container's volume mounts", at: `${CONTAINER} volumeMounts` },
  { words: "a Pod's volumes", at: `${POD} volumes` },
  { words: "a Pod's tolerations", at: `${POD} tolerations` },
  { words: "a Service's ports", at: "v1 Service spec ports" },
  { words: "a Role's rules", at: "rbac.authorization.k8s.io/v1 Role rules" },
];

function typeAt(at: string): FieldType {
  const [apiVersion = "", kind = "", ...path] = at.split(" ");
  const { fields, goType, schemaName } = builtInType(apiVersion, kind) ?? UNKNOWN;
  return path.reduce<FieldType>(
    (type, step) => (step === "*" ? type.element : type.fields?.get(step)) ?? UNKNOWN,
    { kind: "object", fields, goType, schemaName },
  );
}

interface Tally {
  readonly known: Set<FieldType>;
  slips: number;
  hasNull: boolean;
}

/** False at the first thing that is neither in the schema nor a plain slip. */
function fits(holder: Holder, tally: Tally, inContainers: boolean): boolean {
  const { node, type } = holder;
  if (node.kind === "scalar" && node.value === null) tally.hasNull = true;
  if (!hasShape(node, type)) {
    tally.slips++;
    // Charts spell an image as a map of its repository and tag.
    return inContainers && !nodeAt(node, "repository");
  }
  const inner = (child: ContentNode, own: FieldType, within = inContainers): boolean =>
    fits({ node: child, type: own, parent: holder }, tally, within);
  if (type.kind === "list")
    return itemsOf(node).every((item) => inner(item, type.element ?? UNKNOWN));
  return storedEntries(node).every((entry) => {
    const child = contentOf(entry.value);
    if (type.kind !== "object") return inner(child, type.element ?? UNKNOWN);
    const field = type.fields?.get(entry.name);
    if (field) {
      tally.known.add(field);
      return inner(
        child,
        field,
        inContainers || (entry.name === "containers" && child.kind === "list"),
      );
    }
    tally.slips++;
    return inContainers || isSlip(holder, entry);
  });
}

/** How many slips it takes to read a node as the candidate; Infinity if it is something else. */
function slipsAs(node: ContentNode, { at, marks, alone }: Candidate): number {
  const entries = storedEntries(node);
  const hasOneOf = (names = ""): boolean =>
    names
      .split(" ")
      .some((name) => name !== "" && (nodeAt(node, name)?.kind ?? "scalar") !== "scalar");
  const isMarked = node.kind === "list" ? !marks && !alone : hasOneOf(marks);
  if (!isMarked && !(entries.length === 1 && hasOneOf(alone))) return Infinity;
  const tally: Tally = { known: new Set(), slips: 0, hasNull: false };
  if (!fits({ node, type: typeAt(at) }, tally, false)) return Infinity;
  // In values, a null removes one of the chart's defaults.
  if (!isMarked && tally.hasNull) return Infinity;
  return tally.known.size >= Math.max(2, tally.slips) ? tally.slips : Infinity;
}

/**
 * The place in the schema of a document with no `kind`. Charts name their values after these
 * fields too, so one name that is foreign to the place, outside `containers`, rules it out.
 */
export function fragmentOf(node: ContentNode): Fragment | undefined {
  if (node.kind === "scalar" || isFlatMap(node)) return undefined;
  let best: Candidate | undefined;
  let fewest = Infinity;
  for (const candidate of CANDIDATES) {
    const slips = slipsAs(node, candidate);
    if (slips < fewest) [best, fewest] = [candidate, slips];
    if (slips === 0) break;
  }
  return best && { type: typeAt(best.at), words: best.words };
}
