import { counted, type DocumentAnalysis } from "../../core/index.ts";
import { MOST_LISTED, type Remark, SEVERITIES } from "./remarks.ts";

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

  /** Findings past the limit of one document, of which only the number is known. */
  addUnlisted(counts: DocumentAnalysis["unlisted"]): void {
    for (const severity of SEVERITIES) {
      this.#findings[severity] += counts?.[severity] ?? 0;
      this.#notListed += counts?.[severity] ?? 0;
    }
  }

  addFile(): void {
    this.#files++;
  }

  addRemarks(remarks: readonly Remark[]): void {
    for (const { severity, finding } of remarks) {
      this.#findings[severity]++;
      if (finding?.fixes[0]?.sure) this.#fixable++;
    }
    this.#notListed += Math.max(0, remarks.length - MOST_LISTED);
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
