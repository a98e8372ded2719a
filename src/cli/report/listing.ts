import type { DocumentAnalysis, Severity } from "../../core/index.ts";
import type { Remark } from "./remarks.ts";

export const MOST_LISTED = 1000;

export const SEVERITIES = ["error", "warning", "note"] as const;

/** One file's remarks: all are counted, and the gravest are kept for the report. */
export class Listing {
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, note: 0 };
  /** How many of the remarks that were added have a sure fix. */
  fixable = 0;
  readonly #kept: Remark[] = [];
  readonly #keptCounts: Record<Severity, number> = { error: 0, warning: 0, note: 0 };

  constructor(remarks: readonly Remark[] = []) {
    for (const remark of remarks) this.add(remark);
  }

  add(remark: Remark): void {
    this.counts[remark.severity]++;
    if (remark.finding?.fixes[0]?.sure) this.fixable++;
    if (this.#keptCounts[remark.severity]++ < MOST_LISTED) this.#kept.push(remark);
  }

  /** Findings past the limit of one document, of which only the number is known. */
  addUnlisted(counts: DocumentAnalysis["unlisted"]): void {
    if (counts) for (const severity of SEVERITIES) this.counts[severity] += counts[severity];
  }

  /** In the order in which they were added. */
  get listed(): Remark[] {
    const gravestFirst = SEVERITIES.flatMap((wanted) =>
      this.#kept.filter(({ severity }) => severity === wanted),
    );
    const chosen = new Set(gravestFirst.slice(0, MOST_LISTED));
    return this.#kept.filter((remark) => chosen.has(remark));
  }

  get total(): number {
    return this.counts.error + this.counts.warning + this.counts.note;
  }
}
