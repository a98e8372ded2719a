import { parseArgs } from "node:util";
import { startCluster } from "../cluster.ts";
import { manifestsIn, sampleSlips, titleOf } from "./manifests.ts";
import { gist, ourAnswer, refuses, typesOf } from "./ours.ts";
import { type Answer, askServer, isCrd, type Manifest, prepare } from "./server.ts";
import { withSlip } from "./slips.ts";

const USAGE = `Usage: npx tsx e2e/reference/validation/survey.ts [--seed N] [--slips N] FOLDER...
Compares our validation with the API server's, on the folders' manifests and on slips in them.`;

// A slip in a long CRD nearly always lands in a description.
const LONGEST_MANIFEST = 20_000;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, slips: { type: "string", default: "5000" } },
  allowPositionals: true,
});
const found = positionals.flatMap(manifestsIn);
const [seed, count] = [Number(values.seed), Number(values.slips)];
if (found.length === 0 || !Number.isInteger(seed) || !(count > 0)) {
  console.error(USAGE);
  process.exit(2);
}

const [plain, gated] = await Promise.all([startCluster("default"), startCluster("all")]);
await Promise.all([prepare(plain, found), prepare(gated, found)]);

/** An object counts as refused only if it is refused with the feature gates off and on. */
async function ask(manifests: readonly Manifest[]): Promise<Answer[]> {
  const [first, second] = await Promise.all([
    askServer(plain, manifests),
    askServer(gated, manifests),
  ]);
  return first.map((answer, at) => (refuses(second[at] ?? {}) ? answer : {}));
}

const manifests = found.filter((manifest) => JSON.stringify(manifest).length < LONGEST_MANIFEST);
const asTheyAre = await ask(manifests);
const slips = sampleSlips(
  manifests.filter((_, at) => !refuses(asTheyAre[at] ?? {})),
  count,
  seed,
);
const slipped = slips.map(([manifest, slip]) => withSlip(manifest, slip) as Manifest);
const answers = [...asTheyAre, ...(await ask(slipped))];
await Promise.all([plain.stop(), gated.stop()]);

const lookup = typesOf(found.filter(isCrd));
const tally = new Map<string, number>();

function outcomes(real: Answer, manifest: Manifest): string[] {
  const ours = ourAnswer(manifest, lookup);
  if (!refuses(real)) return ["accepted", ...(refuses(ours) ? ["accepted, but OUR ERROR"] : [])];
  if (!refuses(ours))
    return [
      "refused",
      ours.unchecked.length > 0 ? "refused, and not checked by us" : "refused, but OUR TICK",
    ];
  const [theirs, own] = [real.invalid, ours.invalid];
  if (!theirs || !own || ours.refused) return ["refused", "refused, and our error"];
  const isSameField = own.every((cause) => theirs.map(gist).includes(gist(cause)));
  const isSameText = own.length === theirs.length && own.every((cause) => theirs.includes(cause));
  return [
    "refused",
    "refused, and our error",
    "refused, and our error, both in validation",
    ...(isSameField ? ["refused, and our error, both in validation: we blame no other field"] : []),
    ...(isSameText ? ["refused, and our error, both in validation: same words"] : []),
  ];
}

for (const [at, manifest] of [...manifests, ...slipped].entries()) {
  const real = answers[at] ?? {};
  if (real.refused?.startsWith("no matches for kind")) continue;
  for (const outcome of outcomes(real, manifest)) {
    tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
    if (!outcome.includes("OUR")) continue;
    const said = refuses(real) ? real : ourAnswer(manifest, lookup);
    console.log(`${outcome}: ${titleOf(manifest)}: ${said.invalid?.[0] ?? said.refused}`);
  }
}
for (const outcome of [...tally.keys()].sort()) console.log(`${tally.get(outcome)}\t${outcome}`);
