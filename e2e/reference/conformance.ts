import { parseArgs } from "node:util";
import { type Cluster, startCluster } from "./cluster.ts";
import { differences, writeRecording } from "./recordings.ts";
import type { Session } from "./suite.ts";
import { SUITES } from "./suites.ts";

const USAGE = `Usage: npm run conformance -- [--seed N] [--scale N] [SUITE...]
Suites: ${SUITES.map((suite) => suite.name).join(", ")}
With --seed or --scale it only compares; without them it also rewrites the fixtures.`;
const DIFFERENCES_SHOWN = 20;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string" }, scale: { type: "string" } },
  allowPositionals: true,
});
const seed = Number(values.seed ?? 1);
const scale = Number(values.scale ?? 1);
const chosen = SUITES.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
if (chosen.length < positionals.length || !Number.isInteger(seed) || !(scale > 0)) {
  console.error(USAGE);
  process.exit(2);
}

let cluster: Promise<Cluster> | undefined;
const session: Session = { seed, scale, cluster: () => (cluster ??= startCluster()) };

for (const suite of chosen) {
  const rows = await suite.record(session);
  if (values.seed === undefined && values.scale === undefined) writeRecording(suite, rows);
  const found = differences(suite, rows);
  for (const difference of found.slice(0, DIFFERENCES_SHOWN)) console.log(`${difference}\n`);
  console.log(`${suite.name}: ${rows.length - found.length} of ${rows.length} agree`);
  if (found.length > 0) process.exitCode = 1;
}
await (await cluster)?.stop();
