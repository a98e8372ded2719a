import { type DocumentAnalysis, type Reader, READER_INFO, type Verdict } from "../core/index.ts";

/** A document, with the verdict of each reader that was asked about it. */
export interface Judged {
  readonly analysis: DocumentAnalysis;
  readonly verdicts: { readonly [Name in Reader]?: Verdict };
}

/** One reader's verdicts, added up over the documents that it was asked about. */
export class Tally {
  documents = 0;
  answered = 0;
  broken = 0;
  pastLimit = 0;
  refusedDocuments = 0;
  invalidDocuments = 0;
  uncheckedDocuments = 0;
  refused = 0;
  changed = 0;
  emptied = 0;
  dropped = 0;
  /** Documents with an error or a warning, whichever reader it comes from. */
  faulted = 0;
  notApplicable?: string;
  readonly unchecked = new Set<string>();

  constructor(judged: readonly Judged[], reader: Reader) {
    for (const { analysis, verdicts } of judged) {
      const verdict = verdicts[reader];
      if (verdict) this.#add(analysis, verdict);
    }
  }

  #add({ status, pastLimit, findings }: DocumentAnalysis, verdict: Verdict): void {
    this.documents++;
    this.refused += verdict.refused;
    this.changed += verdict.changed;
    this.emptied += verdict.emptied;
    this.dropped += verdict.dropped;
    this.notApplicable ??= verdict.notApplicable;
    if (verdict.notApplicable === undefined) this.answered++;
    if (verdict.notApplicable !== undefined || verdict.unchecked.length > 0)
      this.uncheckedDocuments++;
    if (verdict.state === "refused") this.refusedDocuments++;
    if (verdict.invalid) this.invalidDocuments++;
    if (status === "broken") this.broken++;
    if (pastLimit) this.pastLimit++;
    if (findings.some(({ severity }) => severity !== "note")) this.faulted++;
    if (verdict.state !== "refused") for (const what of verdict.unchecked) this.unchecked.add(what);
  }
}

/** A reader is asked about what it is meant for, and about anything when it is the chosen one. */
export const isAsked = (reader: Reader, { role }: DocumentAnalysis, chosen: Reader): boolean =>
  READER_INFO[reader].tool === READER_INFO[chosen].tool || READER_INFO[reader].roles.includes(role);
