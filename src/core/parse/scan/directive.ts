import { matchAt } from "./characters.ts";
import { type Demands, firstError, uriAt, uriError } from "./properties.ts";
import type { Cursor, Token } from "./token.ts";

const DIRECTIVE_NAME: Demands = [
  [/^%[\w-]/, "could not find expected directive name"],
  [/^%[\w-]+(?:[ \t]|$)/, "found unexpected non-alphabetical character"],
  [/^%(?:YAML|TAG)(?:[ \t]|$)/, "found unknown directive name"],
];
const YAML_DIRECTIVE: Demands = [
  [/^\d/, "did not find expected version number"],
  [/^(?!\d{3}|\d+\.\d{3})/, "found extremely long version number"],
  [/^\d+\./, "did not find expected digit or '.' character"],
  [/^\d+\.\d/, "did not find expected version number"],
  [/^\d+\.\d+[ \t]*(?:#|$)/, "did not find expected comment or line break"],
];
const TAG_HANDLE: Demands = [
  [/^!(?:[\w-]*!|(?![\w-]))/, "did not find expected '!'"],
  [/^!(?:[\w-]*!)?[ \t]/, "did not find expected whitespace"],
];
const AFTER_TAG_PREFIX: Demands = [
  [/^(?:[ \t]|$)/, "did not find expected whitespace or line break"],
  [/^[ \t]*(?:#|$)/, "did not find expected comment or line break"],
];

function tagDirectiveError(value: string): string | undefined {
  const start = matchAt(/\S*[ \t]*/y, value, 0).length;
  const prefix = uriAt(value, start);
  return (
    firstError(value, TAG_HANDLE) ??
    (prefix ? uriError(prefix) : "did not find expected tag URI") ??
    firstError(value.slice(start + prefix.length), AFTER_TAG_PREFIX)
  );
}

/** Reads a line that starts with `%`, and its line break. The only directives are `%YAML` and `%TAG`. */
export function scanDirective(cursor: Cursor, token: Token): void {
  const { from } = token;
  const to = (token.to = cursor.text.indexOf("\n", from));
  const line = (token.text = cursor.text.slice(from, to));
  cursor.offset = cursor.lineStart = to + 1;
  const value = line.replace(/^%\w*[ \t]*/, "");
  const words =
    firstError(line, DIRECTIVE_NAME) ??
    (line.startsWith("%YAML") ? firstError(value, YAML_DIRECTIVE) : tagDirectiveError(value));
  if (words) token.fault = { from, to, code: "bad-directive", words };
}
