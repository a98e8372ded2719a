import {
  childNamed,
  type Place,
  type Resource,
  stepsTo,
  type TypedDocument,
} from "../schema/index.ts";
import { bySchema } from "./custom.ts";
import { Field, type Run } from "./field.ts";
import { judge } from "./judge.ts";
import { type Patched, patchedBy } from "./patched.ts";
import { arePatternsLoaded, PATTERNS_PENDING } from "./patterns.ts";
import { refusalOf, type Sent } from "./refusal.ts";
import { apply, type Check, type Rule, unchecked } from "./rule.ts";
import { dataMaps } from "./tables/config.ts";
import { ANY_KIND, KINDS, PARTS, PLAIN_METADATA } from "./tables/kinds.ts";
import {
  directive,
  kustomization,
  lacksTarget,
  mergedItem,
  operation,
} from "./tables/kustomize.ts";
import type { Fault, Validation } from "./types.ts";

type Subject = readonly [Place, Rule];
type Checker = (subject: Subject) => Sent;

const ROLES = new Set(["manifest", "fragment", "patch", "json-patch"]);

const ruleNamed = (table: typeof KINDS, name: string): Rule | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

/** With no metadata it may be a tool's own file. OpenShift's kinds have no CRDs, and freer names. */
const unknownKind: Check = (object) => {
  const isOpenShift = object.type?.resource?.apiVersion.includes(".openshift.io/");
  if (childNamed(object.place, "metadata")) apply(isOpenShift ? ANY_KIND : PLAIN_METADATA, object);
};

function ruleOfKind({ source, kind, hasRules }: Resource): Rule {
  if (source === "no-crd") return unknownKind;
  if (source === "crd") return [PLAIN_METADATA, bySchema, hasRules ? unchecked("CEL rules") : []];
  const rest = unchecked();
  // A removed version had other defaults, so only its metadata is judged.
  return (source === "built-in" && ruleNamed(KINDS, kind)) || [ANY_KIND, rest];
}

/** The outermost places that have rules: an object, a list's items, or the parts of a fragment. */
function subjectsIn(place: Place): Subject[] {
  const { resource, schemaName, goType, constraints, allowed } = place.type;
  if (resource?.source === "list")
    return childNamed(place, "items")?.children.flatMap(subjectsIn) ?? [];
  if (resource) return place.node.kind === "map" ? [[place, ruleOfKind(resource)]] : [];
  // A lone `data` may be a ConfigMap's or a Secret's, and its type has no name.
  if (!schemaName && !place.parent && place.type.fields?.has("data")) return [[place, dataMaps]];
  const part = goType && ruleNamed(PARTS, schemaName?.split(".").at(-1) ?? "");
  if (part) return [[place, part]];
  return constraints || allowed ? [[place, bySchema]] : place.children.flatMap(subjectsIn);
}

function isMergedByName({ parent }: Place): boolean {
  const [key, another] = parent?.type.listKeys ?? [];
  return key?.name === "name" && !another && parent?.type.goType !== undefined;
}

/** What steers a merge. */
function mergesIn(place: Place): Subject[] {
  const rule = childNamed(place, "$patch") ? directive : isMergedByName(place) && mergedItem;
  const inner = place.children.flatMap(mergesIn);
  return rule && place.node.kind === "map" ? [[place, rule], ...inner] : inner;
}

function subjectsOf({ root, role, file }: TypedDocument): Subject[] {
  if (!root) return [];
  if (role === "kustomization") return [[root, kustomization]];
  if (role === "patch") return [...subjectsIn(root), ...mergesIn(root)];
  if (role !== "json-patch") return ROLES.has(role) ? subjectsIn(root) : [];
  // A patch with no name is written inline, where its target would be in sight.
  const isAimless = file?.listedAs === "patch" && !file.name && !file.target;
  return root.children.map((each, at) => [each, [operation, isAimless && !at ? lacksTarget : []]]);
}

/** The faults that lie in the value of a JSON patch's operation, and not in the steps to it. */
function faultsInValue({ object, leaf, value }: Patched, check: Checker): Fault[] {
  return subjectsIn(object)
    .flatMap((subject) => check(subject).faults)
    .flatMap((fault) => {
      if (fault.place === leaf) return fault.onKey ? [] : { ...fault, place: value };
      return stepsTo(fault.place).slice(0, -1).includes(value) ? fault : [];
    });
}

function validateAnew(typed: TypedDocument): Validation {
  const { root, role, target } = typed;
  const reasons = new Set<string>();
  const choices = new Map<Place, readonly string[]>();
  const check: Checker = ([object, rule]) => {
    const run: Run = { caught: [], unchecked: reasons, choices, blind: false };
    apply(rule, new Field(run, object));
    return { object, faults: judge(run, object, typed) };
  };
  const results = subjectsOf(typed).map(check);
  const patched = (target && root?.children.flatMap((each) => patchedBy(each, target) ?? [])) ?? [];
  if (ROLES.has(role) && role !== "manifest") {
    reasons.add(`what a ${role === "fragment" ? role : "patch"} leaves out`);
  }
  const sent = role === "manifest" ? results : [];
  return {
    faults: [
      ...results.flatMap(({ faults }) => faults),
      ...patched.flatMap((each) => faultsInValue(each, check)),
    ],
    refusals: {
      apply: refusalOf(sent, "apply"),
      create: refusalOf(sent, "create"),
      "server-side": refusalOf(sent, "server-side"),
    },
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
