import { isStandIn } from "../role/index.ts";
import { childNamed, type Place, type TypedDocument } from "../schema/index.ts";
import type { Caught, Field, Run } from "./field.ts";
import type { Fault } from "./types.ts";

/** The fields that the schema does not have, or that are newer than our rules. */
function strangersIn(place: Place, found: Place[] = []): Place[] {
  for (const child of place.children) {
    if (child.unknownField || child.type.since) found.push(child);
    else strangersIn(child, found);
  }
  return found;
}

/** Drops what seems missing but is likely there: misspelt, at the wrong indent, or in a newer form. */
function withoutEffects(caught: readonly Caught[], object: Place): readonly Caught[] {
  const strangers = caught.some(({ omission }) => omission) ? strangersIn(object) : [];
  if (strangers.length === 0) return caught;
  const homes = new Set(strangers.map(({ parent }) => parent));
  const names = new Set<unknown>(strangers.map(({ entry }) => entry?.name));
  const isAstray = (field?: Field): boolean =>
    field !== undefined && !field.isWritten && (names.has(field.step) || isAstray(field.parent));
  return caught.filter(
    ({ omission, place, absent }) =>
      !omission || !(homes.has(place) || homes.has(absent?.anchor) || isAstray(absent)),
  );
}

function isFluxKustomization({ type: { resource } }: Place): boolean {
  return (
    resource?.kind === "Kustomization" &&
    resource.apiVersion.startsWith("kustomize.toolkit.fluxcd.io/")
  );
}

/** Nobody writes `My_App` to have it replaced, as they do `_` or `NAMESPACE`. */
const hasWords = ({ node }: Place): boolean =>
  node.kind === "scalar" && /^\w.*[a-z]/.test(node.text);

const CONSEQUENCES = {
  error: "The API server refuses it.",
  warning: "With its default settings, the API server refuses it.",
  note: "Some clusters refuse it, by their release or their feature gates.",
  overlay: "The API server refuses it, unless an overlay mends it.",
};

/** The faults that count, given what the document is, each with its consequence. */
export function judge(run: Run, object: Place, { role, file, parsed }: TypedDocument): Fault[] {
  const isWhole = role === "manifest" && !parsed.ignored;
  const mayHaveOverlay =
    file?.listedAs === "resource" || role === "kustomization" || isFluxKustomization(object);
  const metadata = childNamed(object, "metadata");
  // A patch's name and namespace only pick its target, and may be patterns or dummies.
  const target =
    role === "patch" ? ["name", "namespace"].map((name) => childNamed(metadata, name)) : [];
  // A kustomization's `namespace` replaces this.
  const namespace = childNamed(
    metadata,
    object.type.resource?.kind === "Namespace" ? "name" : "namespace",
  );
  return withoutEffects(run.caught, object).flatMap((fault): Fault | [] => {
    const { place, omission, problem, severity, consequence } = fault;
    if (consequence) return { ...fault, problem: `${problem} ${consequence}` };
    if (target.includes(place) || (omission && !isWhole)) return [];
    if (mayHaveOverlay && (omission || place === namespace || isStandIn(place))) {
      run.unchecked.add("what an overlay may change");
      const isSlip = !omission && !isStandIn(place) && hasWords(place);
      return {
        ...fault,
        severity: isSlip ? "warning" : "note",
        problem: `${problem} ${CONSEQUENCES.overlay}`,
      };
    }
    if (severity === "note") run.unchecked.add("what only some clusters take");
    return { ...fault, problem: `${problem} ${CONSEQUENCES[severity]}` };
  });
}
