export type Timed =
  "edit" | "visible" | "switch" | "draw" | "read-back" | "sizes" | "cards" | "gzip" | "fix-all";

/** Reports a duration that ends now. Only the latest entry of each name is kept. */
export function report(name: Timed, start: number, detail?: unknown): void {
  performance.clearMeasures(name);
  performance.measure(name, { start, detail });
}
