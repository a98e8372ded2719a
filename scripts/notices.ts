import { readdirSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Plugin } from "vite";

const PACKAGES = join(import.meta.dirname, "../node_modules");
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

const readAll = (folder: string, name: RegExp): string[] =>
  readdirSync(folder)
    .filter((file) => name.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());

function noticeOfPackage(folder: string): string {
  const manifest = readFileSync(join(folder, "package.json"), "utf8");
  const { name, version, license, author } = JSON.parse(manifest);
  const texts = readAll(folder, /^(?:licen[cs]e|copying|notice)/i);
  if (texts.length === 0) {
    const credit = author ? `Copyright (c) ${author.name ?? author}. ` : "";
    texts.push(`${credit}The licence's terms: https://spdx.org/licenses/${license}.html`);
  }
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/**
 * Plugins that write licenses.txt: the notice of each bundled package, and each NOTICE file that
 * lies beside bundled source, as for generated tables. Vite's `build.license` leaves out workers.
 */
export function licenceNotices(unbundled: readonly string[] = []): {
  collect: Plugin;
  emit: Plugin;
} {
  const packages = new Set(unbundled.map((name) => join(PACKAGES, name)));
  const sourceFolders = new Set<string>();
  return {
    collect: {
      name: "collect-notices",
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds.filter(isAbsolute)) {
          const folder = PACKAGE_FOLDER.exec(id.replaceAll("\\", "/"))?.[0];
          if (folder) packages.add(folder);
          else sourceFolders.add(dirname(id));
        }
      },
    },
    emit: {
      name: "emit-notices",
      generateBundle() {
        const notices = [
          ...[...packages].map(noticeOfPackage).sort(),
          ...[...sourceFolders].sort().flatMap((folder) => readAll(folder, /^NOTICE/)),
        ];
        const source = ["KYAML Playground includes the following work of others.", ...notices];
        this.emitFile({
          type: "asset",
          fileName: "licenses.txt",
          source: `${source.join(`\n\n${"-".repeat(80)}\n\n`)}\n`,
        });
      },
    },
  };
}
