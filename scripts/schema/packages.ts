import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Published packages, unpacked into a folder that goes with the process. None of their code is run. */
export class Packages {
  readonly #folder = mkdtempSync(join(tmpdir(), "kyaml-schema-"));
  readonly #unpacked = new Map<string, string>();

  constructor() {
    process.on("exit", () => rmSync(this.#folder, { recursive: true, force: true }));
  }

  /** The folder of `name@version`. */
  open(pinned: string): string {
    let folder = this.#unpacked.get(pinned);
    if (!folder) {
      folder = join(this.#folder, String(this.#unpacked.size));
      mkdirSync(folder);
      const options = { cwd: folder, encoding: "utf8" } as const;
      const archive = execFileSync("npm", ["pack", "--loglevel=error", pinned], options).trim();
      execFileSync("tar", ["-xzf", archive, "--strip-components=1"], options);
      this.#unpacked.set(pinned, folder);
    }
    return folder;
  }

  /** The licence of each package that was opened, once for all that share it. */
  notices(): string {
    const byText = new Map<string, string[]>();
    for (const [pinned, folder] of this.#unpacked) {
      const text = readFileSync(join(folder, "LICENSE"), "utf8").trim();
      byText.set(text, [...(byText.get(text) ?? []), pinned]);
    }
    return [...byText].map(([text, names]) => `${names.join("\n")}\n\n${text}\n`).join("\n");
  }
}
