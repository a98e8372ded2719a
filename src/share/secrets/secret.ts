import type { Span } from "../../core/index.ts";

/** Why something is blanked, in words that hold none of the user's text. */
export const REASONS = {
  "secret-data": "a Secret's data",
  "secret-name": "named like a secret",
  "private-key": "a private key",
  "url-password": "a password in a URL",
  "known-token": "looks like an access token",
  comment: "a comment beside a secret",
  repeat: "the same text as a secret",
} as const;

export type Reason = keyof typeof REASONS;

/** Text to keep out of links and logs. It may cover several lines. */
export interface Secret extends Span {
  readonly reason: Reason;
  /** The key or option that it stands under; empty where there is none. */
  readonly name: string;
  /** What stands in its place. */
  readonly placeholder: string;
}

export const PLACEHOLDER = "REDACTED";

/** For fields that hold bytes, where anything but base64 would be a new finding. */
export const BASE64_PLACEHOLDER = btoa(PLACEHOLDER);

export function secretAt({ from, to }: Span, reason: Reason, name = ""): Secret {
  return { from, to, reason, name, placeholder: PLACEHOLDER };
}
