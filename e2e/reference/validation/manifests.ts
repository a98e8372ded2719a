import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { globSync } from "tinyglobby";
import { parseAllDocuments } from "yaml";
import type { Manifest } from "./server.ts";
import { type Slip, slipsIn } from "./slips.ts";

export const SOUND = join(import.meta.dirname, "sound");

const isManifest = (value: Partial<Manifest> | null): value is Manifest =>
  typeof value?.apiVersion === "string" && typeof value.kind === "string";

function manifestsInFile(path: string): Manifest[] {
  try {
    const documents = parseAllDocuments(readFileSync(path, "utf8"), {
      version: "1.1",
      logLevel: "silent",
    });
    return documents
      .filter(({ errors }) => errors.length === 0)
      .map((document): Manifest => JSON.parse(JSON.stringify(document.toJS())))
      .filter(isManifest);
  } catch {
    return [];
  }
}

/** The objects in a folder's YAML files, each once. Templates and other files are passed over. */
export function manifestsIn(folder: string): Manifest[] {
  const all = globSync("**/*.{yaml,yml}", { cwd: folder, absolute: true })
    .sort()
    .flatMap(manifestsInFile);
  return [...new Map(all.map((manifest) => [JSON.stringify(manifest), manifest])).values()];
}

export const titleOf = ({ kind, metadata }: Manifest): string =>
  `${kind} ${metadata?.name ?? ""}`.trim();

/** One of the manifests, and then one of its slips, so that long manifests do not crowd out the rest. */
export function sampleSlips(
  manifests: readonly Manifest[],
  count: number,
  seed: number,
): [Manifest, Slip][] {
  const slips = manifests.map((manifest) => slipsIn(manifest));
  return fc
    .sample(fc.tuple(fc.nat(manifests.length - 1), fc.nat()), {
      seed,
      numRuns: count,
      unbiased: true,
    })
    .flatMap(([at, roll]): [Manifest, Slip][] => {
      const [manifest, own = []] = [manifests[at], slips[at]];
      const slip = own[roll % own.length];
      return manifest && slip ? [[manifest, slip]] : [];
    });
}
