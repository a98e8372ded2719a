import { counted } from "../../core/index.ts";
import { type Listing, MOST_LISTED, SEVERITIES } from "./listing.ts";

/** Counts what a run of `check` found, and what it could not look at. */
export class Summary {
  readonly #findings = { error: 0, warning: 0, note: 0 };
  #files = 0;
  #fixable = 0;
  #notListed = 0;
  readonly #unit: string;

  constructor(unit: "file" | "chart") {
    this.#unit = unit;
  }

  addFile(): void {
    this.#files++;
  }

  add({ counts, fixable, total, listed }: Listing): void {
    for (const severity of SEVERITIES) this.#findings[severity] += counts[severity];
    this.#fixable += fixable;
    this.#notListed += total - listed.length;
  }

  get needsAttention(): boolean {
    return this.#findings.error + this.#findings.warning > 0;
  }

  /** `fixedFiles` is given after --fix. */
  sentences(fixedFiles?: number): string[] {
    if (this.#files === 0) return [`Checked no ${this.#unit}.`];
    const counts = SEVERITIES.filter((severity) => this.#findings[severity] > 0).map((severity) =>
      counted(this.#findings[severity], severity),
    );
    const all = SEVERITIES.reduce((sum, severity) => sum + this.#findings[severity], 0);
    const remaining = `${counted(all, "finding")} ${all === 1 ? "remains" : "remain"}`;
    return [
      `Checked ${counted(this.#files, this.#unit)}: ${counts.join(", ") || "no findings"}.`,
      this.#notListed > 0 &&
        `${counted(this.#notListed, "finding")} not listed: the limit is ${counted(MOST_LISTED, "finding")} a file, the gravest first.`,
      fixedFiles === undefined
        ? this.#unit === "file" &&
          this.#fixable > 0 &&
          `--fix mends ${this.#notListed > 0 ? "at least " : ""}${this.#fixable} of the findings.`
        : `Fixed ${counted(fixedFiles, "file")}; ${remaining}.`,
    ].filter((sentence) => sentence !== false);
  }
}
