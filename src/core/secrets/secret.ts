import type { Span } from "../text/span.ts";

/** Why something is blanked, in words that hold none of the user's text. */
export const REASONS = {
  "secret-data": "a Secret's data",
  "secret-name": "named like a secret",
  "private-key": "a private key",
  url: "the secret part of a URL",
  argument: "a password in a command",
  "known-token": "looks like an access token",
  random: "looks random",
  comment: "a comment beside a secret",
  repeat: "the same text as a blanked value",
  printed: "the template prints it as a secret",
  chosen: "your choice",
  "no-finding": "it has no finding",
} as const;

export type Reason = keyof typeof REASONS;

/** Text to keep out of links and logs. It may cover several lines. */
export interface Secret extends Span {
  readonly reason: Reason;
  /** The key or option that it stands under; empty where there is none. */
  readonly name: string;
  /** Its field holds base64. */
  readonly encoded?: boolean;
}

export function secretAt({ from, to }: Span, reason: Reason, name = ""): Secret {
  return { from, to, reason, name };
}

/** Sorts secrets, joins those that overlap, and leaves out the empty ones. */
export function disjoint<T extends Span>(secrets: readonly T[]): T[] {
  const joined: T[] = [];
  for (const secret of secrets.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    const last = joined.at(-1);
    if (secret.from >= secret.to) continue;
    if (!last || last.to <= secret.from) joined.push(secret);
    else if (last.to < secret.to) joined[joined.length - 1] = { ...last, to: secret.to };
  }
  return joined;
}
