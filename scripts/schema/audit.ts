// Compares the catalogue with a folder of real CRDs: `tsx scripts/schema/audit.ts FOLDER`.
// Whatever it prints would be a false alarm, and belongs in catalogue/corrections.ts.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import {
  catalogueType,
  type Constraints,
  type FieldType,
  loadGroup,
  pendingGroup,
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
  if (ours.allowed && !isHidden && !real.allowed?.every((value) => ours.allowed?.includes(value)))
    yield `${path} allows too little`;
  const isOpen = real.open || real.kind === "map";
  if (isOpen && ours.kind === "object" && !ours.open) yield `${path} is closed`;
  if (real.open && ours.kind === "map" && ours.element?.kind !== "unknown")
    yield `${path} is typed`;
  for (const name of ours.required ?? []) {
    const field = real.fields?.get(name);
    if (field ? field.defaulted || !real.required?.includes(name) : isOpen)
      yield `${path}.${name} is required`;
  }
  if (ours.element && real.element) yield* stricter(ours.element, real.element, `${path}.*`);
  for (const [name, field] of real.fields ?? []) {
    const own = ours.fields?.get(name) ?? ours.element;
    compared++;
    if (own) yield* stricter(own, field, `${path}.${name}`);
    else if (!ours.open) yield `${path}.${name} is missing`;
  }
}

let [compared, kinds, differences] = [0, 0, 0];
const absent: string[] = [];
const files = globSync("**/*.{yaml,yml,json}", { cwd: process.argv[2], absolute: true }).toSorted();
for (const file of files) {
  for (const { apiVersion, kind, type } of schemasIn(file, readFileSync(file, "utf8")).types) {
    const group = pendingGroup(apiVersion);
    if (group) await loadGroup(group);
    const ours = catalogueType(apiVersion, kind)?.type;
    if (!ours) {
      absent.push(`${apiVersion} ${kind}`);
      continue;
    }
    kinds++;
    const found = [...stricter(ours, type, "")];
    if (ours.resource?.namespaced !== type.resource?.namespaced) found.push("has the wrong scope");
    if (type.resource?.hasRules && !ours.constraints?.unchecked) found.push("has CEL rules");
    for (const difference of found) console.log(`${apiVersion} ${kind} ${difference}`);
    differences += found.length;
  }
}
console.log(`Not in the catalogue: ${absent.join(", ") || "none"}`);
console.log(`${differences} differences in ${compared} fields of ${kinds} versions of kinds`);
if (differences > 0 || kinds === 0) process.exitCode = 1;
