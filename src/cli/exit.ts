/** The exit statuses. When several apply, the highest wins. */
export const EXIT = {
  fine: 0,
  /** Findings, refusals, open questions or files that would change. */
  attention: 1,
  /** A wrong call or an unreadable path. */
  failed: 2,
} as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** The call cannot be carried out as given. Its message is shown without a stack trace. */
export class CallError extends Error {}
