import { childNamed, type Place, type Resource, type TypedDocument } from "../schema/index.ts";
import { bySchema } from "./custom.ts";
import { type Caught, Field, type Run } from "./field.ts";
import { arePatternsLoaded, PATTERNS_PENDING } from "./patterns.ts";
import { namelessRefusal, refusalOf } from "./refusal.ts";
import { apply, type Rule, unchecked } from "./rule.ts";
import { ANY_KIND, CUSTOM_KIND, KINDS, PARTS } from "./tables/kinds.ts";
import type { Fault, Validation } from "./types.ts";

const ROLES = new Set(["manifest", "fragment", "patch", "json-patch"]);

const ruleNamed = (table: typeof KINDS, name: string): Rule | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

function ruleOfKind({ source, kind, meant, hasRules }: Resource): Rule {
  if (source === "no-crd") return CUSTOM_KIND;
  if (source === "crd") return [CUSTOM_KIND, bySchema, hasRules ? unchecked("CEL rules") : []];
  const rest = unchecked(`the rules of a ${kind}, beyond its metadata`);
  // A removed version had other defaults, so only its metadata is judged.
  return (source === "built-in" && ruleNamed(KINDS, meant?.kind ?? kind)) || [ANY_KIND, rest];
}

/** The outermost places that have rules: an object, a list's items, or the parts of a fragment. */
function subjectsIn(place: Place): [Place, Rule][] {
  const { resource, schemaName, goType, constraints, allowed } = place.type;
  if (resource?.source === "list")
    return childNamed(place, "items")?.children.flatMap(subjectsIn) ?? [];
  if (resource) return place.node.kind === "map" ? [[place, ruleOfKind(resource)]] : [];
  const part = goType && ruleNamed(PARTS, schemaName?.split(".").at(-1) ?? "");
  if (part) return [[place, part]];
  return constraints || allowed ? [[place, bySchema]] : place.children.flatMap(subjectsIn);
}

/** The fields that the schema does not have, or that are newer than our rules. */
function strangersIn(place: Place, found: Place[] = []): Place[] {
  for (const child of place.children) {
    if (child.unknownField || child.type.since) found.push(child);
    else strangersIn(child, found);
  }
  return found;
}

/** What is missing is likely there, but misspelt, at the wrong indent, or in a newer form. */
function withoutEffects(caught: readonly Caught[], object: Place): readonly Caught[] {
  const strangers = caught.some(({ omission }) => omission) ? strangersIn(object) : [];
  if (strangers.length === 0) return caught;
  const homes = new Set(strangers.map(({ parent }) => parent));
  const names = new Set<unknown>(strangers.map(({ entry }) => entry?.name));
  const isAstray = (field?: Field): boolean =>
    !!field && !field.place && (names.has(field.step) || isAstray(field.parent));
  return caught.filter(
    ({ omission, place, absent }) =>
      !omission || !(homes.has(place) || isAstray(absent) || homes.has(absent?.anchor)),
  );
}

const isFluxKustomization = (resource?: Resource): boolean =>
  resource?.kind === "Kustomization" &&
  resource.apiVersion.startsWith("kustomize.toolkit.fluxcd.io/");

/** The faults that count, given what the document is. */
function judged(
  caught: readonly Caught[],
  object: Place,
  { role, file, parsed }: TypedDocument,
): Fault[] {
  const isWhole = role === "manifest" && !parsed.ignored;
  const isCompleted = file?.listedAs === "resource" || isFluxKustomization(object.type.resource);
  const metadata = role === "patch" ? childNamed(object, "metadata") : undefined;
  return withoutEffects(caught, object).flatMap((fault): Fault | [] => {
    // A patch's name only picks its target, and may be a pattern or a dummy.
    const isTarget =
      metadata && fault.place.parent === metadata && fault.place.entry?.name === "name";
    if (isTarget || (fault.omission && !isWhole)) return [];
    return fault.omission && isCompleted ? { ...fault, severity: "note" } : fault;
  });
}

function validateAnew(typed: TypedDocument): Validation {
  const { root, role } = typed;
  const [reasons, choices] = [new Set<string>(), new Map<Place, readonly string[]>()];
  const results = (root && ROLES.has(role) ? subjectsIn(root) : []).map(([object, rule]) => {
    const run: Run = { caught: [], unchecked: reasons, choices, blind: false };
    apply(rule, new Field(run, object));
    return { object, faults: judged(run.caught, object, typed) };
  });
  const faults = results.flatMap((result) => result.faults);
  if (ROLES.has(role) && role !== "manifest")
    reasons.add(`what a ${role === "fragment" ? role : "patch"} leaves out`);
  if (faults.some(({ severity }) => severity === "note")) reasons.add("what an overlay may supply");
  const printed = (
    refusal: (result: (typeof results)[number]) => string | undefined,
  ): string | undefined =>
    (role === "manifest" && results.flatMap((result) => refusal(result) ?? []).join("\n")) ||
    undefined;
  return {
    faults,
    refusal: printed((result) => refusalOf(result.object, result.faults)),
    applyRefusal: printed(
      (result) => namelessRefusal(result.object) ?? refusalOf(result.object, result.faults),
    ),
    unchecked: [...reasons],
    choices,
  };
}

const validations = new WeakMap<TypedDocument, Validation>();

/** What the API server's validation makes of a document that is created. */
export function validate(typed: TypedDocument): Validation {
  let validation = validations.get(typed);
  if (!validation || (arePatternsLoaded() && validation.unchecked.includes(PATTERNS_PENDING))) {
    validations.set(typed, (validation = validateAnew(typed)));
  }
  return validation;
}

/** Whether the document is to be read again once `loadPatterns` has finished. */
export const awaitsPatterns = (typed: TypedDocument): boolean =>
  !arePatternsLoaded() && validate(typed).unchecked.includes(PATTERNS_PENDING);
