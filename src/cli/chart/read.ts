import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import { type ChartFiles, fileContents, helmIgnore } from "../../core/template/index.ts";
import type { Unreadable } from "../../core/template/index.ts";
import { CallError } from "../exit.ts";

/** Helm's own limits on a chart: 100 MB unpacked, and 5 MB for a file. */
const MOST_BYTES = 100 * 2 ** 20;
const MOST_BYTES_IN_FILE = 5 * 2 ** 20;
const MOST_FILES = 20_000;

const PACKED_SUBCHART = /(?:^|\/)charts\/[^._/][^/]*\.tgz$/;
const OUTSIDE: Unreadable = { reason: "is a link that leads out of the chart, or nowhere" };
const TOO_LARGE: Unreadable = { reason: "is larger than the 5 MB that Helm takes" };

class ChartFolder {
  readonly files = new Map<string, string | Unreadable>();
  readonly #root: string;
  readonly #isIgnored: ReturnType<typeof helmIgnore>;
  #bytesLeft = MOST_BYTES;
  #filesLeft = MOST_FILES;

  constructor(folder: string) {
    this.#root = realpathSync(folder);
    const rules = this.#resolve(".helmignore");
    this.#isIgnored = helmIgnore(
      rules && statSync(rules).isFile() ? readFileSync(rules, "utf8") : "",
    );
    this.#walk("", [this.#root]);
  }

  /** The real path, unless a link takes it out of the chart. */
  #resolve(path: string): string | undefined {
    const written = join(this.#root, path);
    const real = existsSync(written) ? realpathSync(written) : undefined;
    const way = real === undefined ? ".." : relative(this.#root, real);
    return way.split(sep)[0] === ".." || isAbsolute(way) ? undefined : real;
  }

  #walk(prefix: string, ancestors: readonly string[]): void {
    for (const name of readdirSync(join(this.#root, prefix)).sort()) {
      const path = prefix + name;
      const real = this.#resolve(path);
      const kind = real === undefined ? undefined : statSync(real);
      if (path === ".git" || this.#isIgnored(path, kind?.isDirectory() ?? false)) continue;
      this.#spend(0);
      if (real === undefined || !kind) this.files.set(path, OUTSIDE);
      else if (ancestors.includes(real))
        this.files.set(path, { reason: "is a link to its own folder" });
      else if (kind.isDirectory()) this.#walk(`${path}/`, [...ancestors, real]);
      else if (!kind.isFile()) this.files.set(path, { reason: "is not an ordinary file" });
      else if (kind.size > MOST_BYTES_IN_FILE) this.files.set(path, TOO_LARGE);
      else this.#add(path, readFileSync(real));
    }
  }

  #spend(bytes: number): void {
    this.#bytesLeft -= bytes;
    if (this.#bytesLeft > 0 && this.#filesLeft-- > 0) return;
    throw new CallError(`the chart is past the limit of 100 MB or ${MOST_FILES} files.`);
  }

  #add(path: string, bytes: Uint8Array): void {
    this.#spend(bytes.length);
    if (!PACKED_SUBCHART.test(path)) {
      this.files.set(path, fileContents(bytes));
      return;
    }
    let entries: ReturnType<typeof parseTar>;
    try {
      entries = parseTar(gunzipSync(bytes, { maxOutputLength: this.#bytesLeft }));
    } catch {
      this.files.set(path, { reason: "cannot be unpacked, or is past the limit of 100 MB" });
      return;
    }
    // The archive's one folder takes the archive's name, so that a finding says where its file is.
    for (const entry of entries) {
      const { name, type } = entry;
      const data = ("data" in entry && entry.data) || new Uint8Array();
      if (type === "file") this.#add(path + name.slice(name.indexOf("/")), data);
    }
  }
}

/** A chart's files, with its packed subcharts unpacked in memory. It reads nothing outside. */
export function readChart(folder: string): ChartFiles {
  if (!existsSync(join(folder, "Chart.yaml"))) {
    throw new CallError(`${folder} is not a chart's folder: it has no Chart.yaml.`);
  }
  return new ChartFolder(folder).files;
}
