import { expect, test } from "vitest";
import { parseDocument } from "../../../src/core/parse/index.ts";
import { attachTypes } from "../../../src/core/schema/index.ts";
import { validate } from "../../../src/core/validation/index.ts";
import { manifestsIn, SOUND, titleOf } from "./manifests.ts";
import { typesOf } from "./ours.ts";
import { isCrd } from "./server.ts";
import { slipsIn, withSlip } from "./slips.ts";

const sound = manifestsIn(SOUND);
const lookup = typesOf(sound.filter(isCrd));

const faultsOf = (tree, file?) =>
  validate(attachTypes(parseDocument(JSON.stringify(tree), "json"), lookup, { file })).faults;

const everyPlace = sound.flatMap((manifest) =>
  slipsIn(manifest)
    .filter(({ slip }) => slip === "drop")
    .map((drop) => ({ manifest, drop, name: `${titleOf(manifest)} ${drop.path.join(".")}` })),
);

/** The places whose change gives a fault, each with its first. */
const faulted = (faults) =>
  everyPlace.flatMap((each) =>
    faults(each)
      .slice(0, 1)
      .map(({ message }) => `${each.name}: ${message}`),
  );

const dropped = (file) => (each) => faultsOf(withSlip(each.manifest, each.drop), file);

test("a whole manifest is judged for what it leaves out", () => {
  expect(faulted(dropped(undefined)).length).toBeGreaterThan(300);
});

// Kustomize empties a list when an item of the patch lacks the name that it is merged by.
test("a patch may leave out anything but the name of a merged item", () => {
  const inPatch = dropped({ listedAs: "patch" });
  const isItemName = ({ drop: { path } }) => path.at(-1) === "name" && /^\d+$/.test(path.at(-2));
  const isMergeWarning = ({ severity, message }) =>
    severity === "warning" && message === "name: Required value";
  const others = (each) =>
    inPatch(each).filter((fault) => !(isItemName(each) && isMergeWarning(fault)));
  expect(faulted(others)).toEqual([]);
  expect(faulted(inPatch)).toContain("Pod spec.containers.0.name: name: Required value");
});

test("what a listed file leaves out is only a note", () => {
  const graver = (each) =>
    dropped({ listedAs: "resource" })(each).filter(({ severity }) => severity !== "note");
  expect(faulted(graver)).toEqual([]);
});

test("a placeholder is no fault, whatever it stands for", () => {
  const filled = ({ manifest, drop: { path } }) => {
    const copy = structuredClone(manifest);
    path.slice(0, -1).reduce((parent, step) => parent[step], copy)[path.at(-1)] = "${VALUE}";
    return faultsOf(copy);
  };
  expect(faulted(filled)).toEqual([]);
});
