import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { globSync } from "tinyglobby";
import { parseAllDocuments, stringify } from "yaml";
import { createAnalyser } from "../../../src/core/index.ts";
import { catalogueGroups } from "../../../src/core/schema/catalogue/index.ts";
import { loadGroup } from "../../../src/core/schema/index.ts";
import { loadPatterns } from "../../../src/core/validation/index.ts";
import type { Cluster } from "../cluster.ts";
import { readRecording } from "../recordings.ts";
import type { Suite } from "../suite.ts";
import { outputOf } from "../tools.ts";
import { pathsIn, SLIP_NAMES, withSlip } from "./slips.ts";

await Promise.all([loadPatterns(), ...catalogueGroups().map(loadGroup)]);

interface KubernetesObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly spec: { group?: string; scope?: string; names?: { kind: string; plural: string } };
}

interface Row {
  readonly kind: string;
  readonly path: string;
  readonly slip: string;
  /** Why the server refused it: the reasons that it gave, each once. */
  readonly refused?: string;
}

const objectsIn = (text: string): KubernetesObject[] =>
  parseAllDocuments(text, { version: "1.1", uniqueKeys: false }).map((each) => each.toJS());

const SOUND = objectsIn(
  readFileSync(new URL("custom-resources.yaml", import.meta.url), "utf8"),
).map(({ apiVersion, kind, spec }) => ({ apiVersion, kind, metadata: { name: "case" }, spec }));

/** The share of all slips that is made at scale 1. */
const SAMPLED = 1 / 3;

/** Installs the CRD of an object from among the documents, and gives the path to POST one to. */
async function install(
  cluster: Cluster,
  { apiVersion, kind }: KubernetesObject,
  documents: readonly string[],
): Promise<string> {
  const [group] = apiVersion.split("/");
  const crd = documents
    .filter((text) => text.includes(`group: ${group}\n`) && text.includes(`\n    kind: ${kind}\n`))
    .flatMap(objectsIn)
    .find(({ spec }) => spec.names?.kind === kind);
  if (!crd) throw new Error(`There is no CRD for ${kind} in ${group}.`);
  // No webhook runs here to convert between versions.
  const text = JSON.stringify({ ...crd, spec: { ...crd.spec, conversion: undefined } });
  await outputOf(cluster.kubectl(["create", "-f", "-"], text));
  const scope = crd.spec.scope === "Cluster" ? "" : "/namespaces/default";
  const path = `/apis/${apiVersion}${scope}/${crd.spec.names?.plural}`;
  // A new kind takes a moment to be served.
  for (let tries = 0; tries < 100; tries++) {
    if ((await cluster.kubectl(["get", `--raw=${path}`])).status === 0) break;
    await setTimeout(200);
  }
  return `${path}?dryRun=All&fieldValidation=Strict`;
}

interface Status {
  readonly kind: string;
  readonly message?: string;
  readonly details?: { causes?: { message: string }[] };
}

/** What no schema keyword words is a CEL rule's own message. */
const REASON =
  /unknown field|must be of type|Unsupported value|Required value$|should (?:match|be|have)|Too (?:long|many)|must validate|must not validate/;

function reasonsIn({ kind, message = "", details }: Status): string | undefined {
  if (kind !== "Status") return undefined;
  const causes = details?.causes?.map((cause) => cause.message) ?? [message];
  const reasons = causes
    .filter((cause) => !cause.includes("rules were not checked"))
    .map((cause) => REASON.exec(cause)?.[0] ?? "CEL");
  return [...new Set(reasons)].join(", ");
}

/** What the catalogue does not know; docs/schemas.md lists these. */
const KNOWN_DIFFERENCES = [
  // An overlay may supply what a Flux Kustomization leaves out, so that is a note by design.
  /^Kustomization \S+ dropped/,
  // These projects add constraints to their CRDs that their Go types do not have.
  /^Rollout spec.replicas negative/,
  /^NodePool \S+requirements.0.key foreign value/,
];

/** Where the server refuses, but a note or "not checked" is our answer by design. */
function isLeftOpen({ slip, refused = "" }: Row): boolean {
  const mayBeNewer = /^foreign|^very long/.test(slip) ? /unknown field|Unsupported value/ : /^$/;
  return refused
    .split(", ")
    .every((reason) => /CEL|validate/.test(reason) || mayBeNewer.test(reason));
}

/** The catalogue against the projects' own CRDs, from the folder that `CRDS` names. */
export const catalogueSuite: Suite<Row> = {
  name: "catalogue",
  async record(session) {
    const { seed, scale } = session;
    const folder = process.env.CRDS;
    if (!folder) {
      console.log("catalogue: CRDS names no folder, so the recorded answers stand.");
      return readRecording(catalogueSuite) as Row[];
    }
    const documents = globSync("**/*.{yaml,yml}", { cwd: folder, absolute: true }).flatMap((file) =>
      readFileSync(file, "utf8").split(/^---.*\n/m),
    );
    const cluster = await session.cluster();
    const rows: Row[] = [];
    let made = seed;
    for (const object of SOUND) {
      const address = await install(cluster, object, documents);
      for (const path of pathsIn(object.spec, "spec")) {
        for (const slip of SLIP_NAMES) {
          const slipped = withSlip(object, path, slip);
          if (!slipped || (slip !== "none" && (++made * 0.618) % 1 >= SAMPLED * scale)) continue;
          const refused = reasonsIn(await cluster.request<Status>(address, slipped));
          if (refused && slip === "none")
            throw new Error(`${object.kind} is not sound: ${refused}`);
          rows.push({ kind: object.kind, path, slip, refused });
        }
      }
    }
    return rows;
  },
  compare(row) {
    const sound = SOUND.find(({ kind }) => kind === row.kind);
    const stream = createAnalyser().read(
      stringify(sound && withSlip(sound, row.path, row.slip), { version: "1.1" }),
    );
    const { state } = stream.verdict(0, "create");
    const hasError = stream.analysis(0).findings.some(({ severity }) => severity === "error");
    const agrees = row.refused
      ? (hasError && state === "refused") ||
        (state === "unchecked" && isLeftOpen(row)) ||
        KNOWN_DIFFERENCES.some((known) => known.test(`${row.kind} ${row.path} ${row.slip}`))
      : !hasError && state !== "refused";
    return agrees
      ? undefined
      : `${JSON.stringify(row)}\nours: ${state}, ${hasError ? "an" : "no"} error`;
  },
};
