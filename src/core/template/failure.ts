import type { Gap, Location } from "./types.ts";

/** Stops an action. The innermost action that it passes gives it its place. */
export class Failure extends Error {
  readonly kind: Gap["kind"];
  readonly subject: string;
  at?: Location;

  constructor(kind: Gap["kind"], subject: string, message: string, at?: Location) {
    super(message);
    this.kind = kind;
    this.subject = subject;
    this.at = at;
  }

  /** For throwing one that is kept, since a failure is given its place on the way. */
  copy(): Failure {
    return new Failure(this.kind, this.subject, this.message);
  }

  /** `otherwise` is its place if no action gave it one. */
  toGap(otherwise: Location): Gap {
    const { file, from, to } = this.at ?? otherwise;
    return { file, from, to, kind: this.kind, name: this.subject, message: this.message };
  }
}

/** Helm stops too. The cause is in Helm's own words where it has any. */
export const refusal = (cause: string, at?: Location): Failure =>
  new Failure("refused", "error", `Helm stops here: ${cause}`, at);

/** `what` is the subject of a sentence, and holds none of the user's values. */
export const notModelled = (what: string, at?: Location): Failure =>
  new Failure("not-modelled", what, `Not rendered: ${what} is not modelled.`, at);

export const startOf = (file: string): Location => ({ file, from: 0, to: 0 });
