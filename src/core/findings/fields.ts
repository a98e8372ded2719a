import { writtenPath, KUBERNETES_VERSION } from "../schema/index.ts";
import type { FieldType, Place } from "../schema/types.ts";
import { findHome, fits } from "./homes.ts";
import type { PlaceRule } from "./observation.ts";
import { replace, spanOf } from "./rewrite.ts";
import { excerpt, whatReadersDo } from "./wording.ts";

/** Whether one typed, dropped, changed or swapped letter turns one name into the other. */
function oneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at + 1), b.slice(at + 1)];
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restA.slice(1) === restB.slice(1);
  return swapped || restA === restB || a.slice(at) === restB || restA === b.slice(at);
}

function folded(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

/** Where a field of this name is declared, at most a few levels below a type. */
function pathsBelow(type: FieldType, name: string, depth: number): string[] {
  const paths: string[] = [];
  for (const [field, child] of type.fields ?? []) {
    const list = child.kind === "list" && child.element;
    const [step, object] = list ? [`${field}[]`, list] : [field, child];
    if (object.fields?.has(name)) paths.push(step);
    else if (depth > 1)
      paths.push(...pathsBelow(object, name, depth - 1).map((p) => `${step}.${p}`));
  }
  return paths.sort((a, b) => a.split(".").length - b.split(".").length);
}

const declaredNames = new WeakMap<FieldType, Set<string>>();

/** Every field name within a few levels of a type, so that a search for any other is skipped. */
function namesBelow(type: FieldType): Set<string> {
  let names = declaredNames.get(type);
  if (!names) {
    const found = (names = new Set<string>());
    const visit = (each: FieldType, depth: number): void => {
      for (const [name, child] of (each.element ?? each).fields ?? []) {
        found.add(name);
        if (depth > 0) visit(child, depth - 1);
      }
    };
    visit(type, SEARCH_DEPTH);
    declaredNames.set(type, names);
  }
  return names;
}

const SEARCH_DEPTH = 4;

function elsewhere(name: string, parent: Place): string | undefined {
  const join = (place: Place, rest: string): string =>
    [writtenPath(place), rest].filter(Boolean).join(".");
  const [below] = namesBelow(parent.type).has(name)
    ? pathsBelow(parent.type, name, SEARCH_DEPTH)
    : [];
  if (below) return join(parent, below);
  for (let above = parent.parent; above; above = above.parent) {
    if (above.type.fields?.has(name)) return join(above, "") || "the top level";
    // A pod and its containers each have a securityContext, with different fields.
    const namesake =
      above.type.fields &&
      namesBelow(above.type).has(name) &&
      pathsBelow(above.type, name, 2).find((path) => path.split(".").at(-1) === parent.entry?.name);
    if (namesake) return join(above, namesake);
  }
  return undefined;
}

/** A field that the schema does not have: in the wrong case, at the wrong indent, or mistyped. */
export const unknownField: PlaceRule = (place, context) => {
  const { entry, parent } = place;
  if (!place.unknownField || !entry || !parent) return;
  const name = excerpt(entry.name);
  const owner = writtenPath(parent) || (context.typed.kind ?? "the document");
  const refusal = whatReadersDo(place, context);
  const base = { ...spanOf(entry.key), place };
  const fields = [...(parent.type.fields?.keys() ?? [])];
  const rename = (to: string): ReturnType<typeof replace> | undefined =>
    entry.key.kind === "alias" || parent.children.some((child) => child.entry?.name === to)
      ? undefined
      : replace(entry.key, entry.key.style === "plain" ? to : JSON.stringify(to));

  if (/^-[a-z]/i.test(entry.name) && entry.key.kind === "scalar" && entry.key.style === "plain") {
    return {
      ...base,
      rule: "missing-space",
      why: "The dash needs a space after it",
      message: `${name} has no space after its dash, so it is read as a field of ${owner}${refusal}.`,
    };
  }

  const foldedName = folded(entry.name);
  const recased = fields.find((field) => folded(field) === foldedName);
  if (recased) {
    return {
      ...base,
      rule: "field-case",
      why: `The field is spelled ${recased}`,
      message: `${owner} has a field ${recased} but none called ${name}, and names must match exactly${refusal}.`,
      remedy: { label: "Rename", edits: rename(recased) },
    };
  }

  const home = findHome(place, context);
  const mistyped = entry.name.length > 3 && fields.find((field) => oneSlipApart(field, entry.name));
  const where = home?.path ?? (mistyped ? undefined : elsewhere(entry.name, parent));
  if (where) {
    return {
      ...base,
      rule: "misplaced-field",
      why: `Belongs in ${where}`,
      message: `${name} is not a field of ${owner}${refusal}. It belongs in ${where}.`,
      remedy: { label: "Move", edits: home?.edits },
    };
  }
  const schema =
    context.typed.takenAs === "custom-resource"
      ? "in its CRD"
      : `in Kubernetes ${KUBERNETES_VERSION}`;
  return {
    ...base,
    rule: "unknown-field",
    why: mistyped ? `Unknown field; is it ${mistyped}?` : `Unknown field ${schema}`,
    message: `${owner} has no field ${name} ${schema}${refusal}.${mistyped ? ` The nearest is ${mistyped}.` : ""}`,
    remedy:
      mistyped && fits(place, parent.type.fields?.get(mistyped))
        ? { label: "Rename", edits: rename(mistyped) }
        : undefined,
  };
};

/** A field that is indented into a map of strings or quantities, such as `labels` in `annotations`. */
export const misplacedEntry: PlaceRule = (place, context) => {
  const { entry, parent, node } = place;
  if (!entry || parent?.type.kind !== "map" || node.kind === "scalar") return;
  const home = context.refusalCause(place) === "wrong-type" && findHome(place, context);
  if (!home) return;
  return {
    ...spanOf(entry.key),
    rule: "misplaced-field",
    severity: "error",
    place,
    why: `Belongs in ${home.path}`,
    message: `${excerpt(entry.name)} is indented into ${writtenPath(parent)}, which cannot hold a ${node.kind}${whatReadersDo(place, context)}. It belongs in ${home.path}.`,
    remedy: { label: "Move", edits: home.edits },
    loss: true,
  };
};
