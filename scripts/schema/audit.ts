// Compares the catalogue with a folder of real CRDs or JSON schemas: `tsx scripts/schema/audit.ts FOLDER`.
// Each place that it prints would be a false error, and belongs in catalogue/corrections.ts.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { catalogueGroups, catalogueKinds } from "../../src/core/schema/catalogue/index.ts";
import {
  type Constraints,
  type FieldType,
  loadGroup,
  lookupIn,
  nearestName,
  schemasIn,
} from "../../src/core/schema/index.ts";

const KIND_TAKES: Readonly<Record<string, string>> = {
  number: "integer",
  string: "time bytes",
  "int-or-string": "integer string quantity",
  map: "object",
  object: "map",
};

function* stricterConstraints(ours: Constraints = {}, real: Constraints = {}): Generator<string> {
  for (const [name, own] of Object.entries(ours)) {
    const theirs = real[name as keyof Constraints];
    const isLooser = name.startsWith("min") ? own <= Number(theirs) : own >= Number(theirs);
    if (name !== "unchecked" && own !== theirs && !isLooser)
      yield `has ${name} ${own}, not ${theirs}`;
  }
}

const unquoted = (name: string): string => name.replaceAll('"', "");

/** A name that we lack gets a note, unless it looks like a slip for one that we have. */
function* absent(
  name: string,
  known: readonly string[] | undefined,
  path: string,
): Generator<string> {
  if (!known || known.includes(name)) return;
  const near = nearestName(unquoted(name), known.map(unquoted));
  if (near) yield `${path} takes ${name} for ${near}`;
  else lacking++;
}

/** Where our type refuses a value that the real one takes. */
function* stricter(ours: FieldType, real: FieldType, path: string): Generator<string> {
  if (ours.kind === "unknown" || ours.goType) return;
  if (ours.kind !== real.kind && !KIND_TAKES[ours.kind]?.split(" ").includes(real.kind)) {
    yield `${path} is ${ours.kind}, not ${real.kind}`;
    return;
  }
  // Where a CRD states a keyword twice, both are in an `allOf`, which our types do not look into.
  const isHidden = real.constraints?.unchecked === "combination";
  if (!isHidden)
    for (const fault of stricterConstraints(ours.constraints, real.constraints))
      yield `${path} ${fault}`;
  if (ours.format && ours.format !== real.format) yield `${path} has the format ${ours.format}`;
  if (ours.allowed && !real.allowed && !isHidden) yield `${path} has an enum`;
  for (const value of real.allowed ?? []) yield* absent(value, ours.allowed, path);
  const isOpen = real.open || real.kind === "map";
  if (real.open && !real.element && ours.kind === "map" && ours.element?.kind !== "unknown")
    yield `${path} is typed`;
  for (const name of ours.required ?? []) {
    const field = real.fields?.get(name);
    if (ours.fields?.get(name)?.defaulted) continue;
    if (field ? field.defaulted || !real.required?.includes(name) : isOpen)
      yield `${path}.${name} is required`;
  }
  if (ours.element && real.element) yield* stricter(ours.element, real.element, `${path}.*`);
  for (const [name, field] of real.fields ?? []) {
    const own = ours.fields?.get(name) ?? ours.element;
    compared++;
    if (own) yield* stricter(own, field, `${path}.${name}`);
    else if (!ours.open) yield* absent(name, [...(ours.fields?.keys() ?? [])], path);
  }
}

let [compared, kinds, lacking, differences] = [0, 0, 0, 0];
const files = globSync("**/*.{yaml,yml,json}", { cwd: process.argv[2], absolute: true }).toSorted();
const realType = lookupIn(
  files.flatMap((file) => schemasIn(file, readFileSync(file, "utf8")).types),
);
const notCompared: string[] = [];
for (const group of catalogueGroups()) {
  await loadGroup(group);
  for (const { apiVersion, kind, type: ours } of catalogueKinds(group)) {
    const real = realType(apiVersion, kind)?.type;
    if (!real?.resource) {
      notCompared.push(`${apiVersion} ${kind}`);
      continue;
    }
    kinds++;
    const found = [...stricter(ours, real, "")];
    const { origin, namespaced, hasRules } = real.resource;
    if (origin?.from === "crd" && ours.resource?.namespaced !== namespaced)
      found.push("has the wrong scope");
    if (hasRules && !ours.resource?.hasRules && ours.constraints?.unchecked !== "cel")
      found.push("has CEL rules");
    for (const difference of found) console.log(`${apiVersion} ${kind} ${difference}`);
    differences += found.length;
  }
}
console.log(`Not in the folder: ${notCompared.join(", ") || "none"}`);
console.log(`Compared ${compared} fields of ${kinds} versions of kinds.`);
console.log(`${lacking} fields or values would get a note, and ${differences} a false error.`);
if (differences > 0 || kinds === 0) process.exitCode = 1;
