import { revealsNothing } from "../harmless.ts";
import { type Reason, type Secret, secretAt } from "../secret.ts";
import { lastGroup } from "../spans.ts";

/** Secrets that their own shape gives away. The last group of each pattern is the secret. */
const SHAPES: readonly (readonly [Reason, RegExp])[] = [
  [
    "known-token",
    /(?<![\w-])((?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_live_|sk-|hvs\.|AIza|npm_|AGE-SECRET-KEY-)[\w-]{20,})/dg,
  ],
  ["known-token", /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/dg],
  ["known-token", /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/dg],
  ["known-token", /\b(?:Bearer|Basic) (?![A-Za-z][a-z]*\b(?![\w=.-]))([\w.~+/=-]{8,})/dg],
  // A password's hash, as crypt, bcrypt, Argon2 and htpasswd write it.
  [
    "known-token",
    /(?:\$(?:2[abxy]?|[156y]|apr1|argon2i?d?|pbkdf2[\w-]{0,9})\$|\{S?SHA\})([\w$./+=,]{12,})/dg,
  ],
  ["url", /(?<![^\s"'=])[\w.-]{1,64}:([^\s"']{1,200})@(?:tcp|unix)\(/dg],
  ["url", /\bjdbc:oracle:\w{1,9}:\w{1,64}\/([^\s"'@]{1,200})@/dg],
  [
    "secret-name",
    /\b(?:IDENTIFIED (?:WITH \w{1,40} )?BY|PASSWORD) ?\(?\\?["']([^"'\\\n]{1,200})\\?["']/dg,
  ],
  ["secret-name", /\b(?:identified by|with (?:\w{1,20} )?password) '([^'\n]{1,200})'/dgi],
  ["secret-name", /\b(?:password|passphrase|token) (?:is|was):? ([a-z]*[\d_!@$%^&*+=]\S*)/dgi],
  [
    "secret-name",
    /\bvalue="([^"\n]{1,200})" +(?:name|key)="[\w.-]{0,80}(?:pass|secret|token|api.?key)/dgi,
  ],
  // A user in Redis's access list.
  ["secret-name", /\buser \S{1,80} on [^\n>]{0,200}>(\S+)/dg],
  // A line of PostgreSQL's password file.
  [
    "secret-name",
    /(?<!\S)[\w.*-]{1,200}:(?:\d{4,5}|\*):[a-z_*][\w*-]{0,63}:[a-z_*][\w*-]{0,63}:(\S+)/dg,
  ],
];

export function* knownShapes(text: string): Generator<Secret> {
  for (const [reason, pattern] of SHAPES) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const span = lastGroup(match);
      if (!revealsNothing(text.slice(span.from, span.to))) yield secretAt(span, reason);
    }
  }
}
