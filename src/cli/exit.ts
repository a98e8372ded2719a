export const EXIT = {
  /** Findings, refusals, open questions or files that would change. */
  attention: 1,
  /** A wrong call or an unreadable path. */
  failed: 2,
} as const;

/** The status starts at 0, and the highest one raised wins. */
export function raiseExitStatus(status: (typeof EXIT)[keyof typeof EXIT]): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** The call cannot be carried out as given. Its message is shown without a stack trace. */
export class CallError extends Error {}
