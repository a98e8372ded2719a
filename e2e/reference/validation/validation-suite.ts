import type { Suite } from "../suite.ts";
import { manifestsIn, sampleSlips, SOUND, titleOf } from "./manifests.ts";
import { gist, ourAnswer, refuses, typesOf } from "./ours.ts";
import { type Answer, askServer, isCrd, type Manifest, prepare } from "./server.ts";
import { type Slip, withSlip } from "./slips.ts";

/** A slip in one of the manifests in sound/, or with none, the manifest as it is. */
interface Row extends Answer, Partial<Slip> {
  readonly of: string;
}

const SLIPS = 1200;

const sound = manifestsIn(SOUND);
const byTitle = new Map(sound.map((manifest) => [titleOf(manifest), manifest]));
const lookup = typesOf(sound.filter(isCrd));

/** The known differences of docs/validation.md, by the server's words. */
const KNOWN_MISSES =
  /failed to lookup namespace|when serviceAccountName is not set|divisor: Invalid value/;

function manifestOf({ of, path, slip }: Row): Manifest {
  const manifest = byTitle.get(of);
  if (!manifest) throw new Error(`There is no ${of} in ${SOUND}.`);
  return path && slip ? (withSlip(manifest, { path, slip }) as Manifest) : manifest;
}

function difference(row: Row): string | undefined {
  const ours = ourAnswer(manifestOf(row), lookup);
  const [real, own] = [row, ours].map(({ invalid, refused }) => invalid?.join("; ") ?? refused);
  if (!refuses(row)) return own && `The server takes it. We say: ${own}`;
  if (!row.slip) return `It is not sound: ${real}`;
  if (!refuses(ours)) {
    const isExcused = ours.unchecked.length > 0 || KNOWN_MISSES.test(real ?? "");
    return isExcused ? undefined : `We take it. The server says: ${real}`;
  }
  if (!row.invalid || !ours.invalid || ours.unchecked.length > 0) return undefined;
  const blamed = new Set(ours.invalid.map(gist));
  const agrees = row.invalid.some((cause) => blamed.has(gist(cause)));
  return agrees ? undefined : `The server says: ${real}\n  We say: ${own}`;
}

export const validationSuite: Suite<Row> = {
  name: "validation",
  async record(session) {
    const cluster = await session.cluster();
    await prepare(cluster, sound);
    const slips = sampleSlips(sound, Math.ceil(SLIPS * session.scale), session.seed);
    const rows: Row[] = [
      ...sound.map((manifest) => ({ of: titleOf(manifest) })),
      ...slips.map(([manifest, slip]) => ({ of: titleOf(manifest), ...slip })),
    ];
    const answers = await askServer(cluster, rows.map(manifestOf));
    return rows.map((row, at) => ({ ...row, ...answers[at] }));
  },
  compare(row) {
    const found = difference(row);
    return (
      found && `${row.of} ${row.path?.join(".") ?? ""} (${row.slip ?? "as it is"})\n  ${found}`
    );
  },
};
