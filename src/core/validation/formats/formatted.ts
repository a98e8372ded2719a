import { must } from "../checks.ts";
import { invalid, tooLong } from "../complaints.ts";
import type { Field } from "../field.ts";
import type { Check, Rule } from "../rule.ts";
import {
  CONFIG_KEY,
  DNS_1035_LABEL,
  DNS_LABEL,
  DNS_SUBDOMAIN,
  type Format,
  LABEL_VALUE,
  PATH_SEGMENT,
  PORT_NAME,
  QUALIFIED_NAME,
} from "./names.ts";

/** The least change that gives a text the format, if there is an evident one. */
function mend(text: string, format: Format): string | undefined {
  if (text.length > 300) return undefined;
  const dashed = (wrong: RegExp, from = text): string =>
    from.replace(wrong, "-").replace(/^[-_.]+|[-_.]+$/g, "");
  const lower = text.toLowerCase();
  return [
    text.trim(),
    lower,
    dashed(/[ +:]+/g),
    dashed(/[ _]+/g, lower),
    dashed(/[ _.]+/g, lower),
  ].find((candidate) => candidate && format(candidate).length === 0);
}

/** Checks a field's text. `path` is for where the server names another field. */
export const formatted =
  (format: Format, path?: (field: Field) => string | undefined): Check =>
  (field) => {
    const { text } = field;
    for (const [detail, words] of format(text)) {
      const mended = mend(text, format);
      const evident = mended === undefined ? undefined : { text: mended, sure: false };
      invalid(field, detail, { words, evident, path: path?.(field) });
    }
  };

const ownDomain = must(
  ({ text }) => /^[^/]+\/[\w/.~%!$&'()*+,;=:-]+$/.test(text),
  'must be a domain-prefixed path (such as "acme.io/foo")',
);

/** Such as `example.com/controller`. */
export const domainPath = (most: number): Rule => [
  (field) => field.text.length > most && tooLong(field, most),
  ownDomain,
  formatted((text) =>
    /^[^/]+\//.test(text) ? DNS_SUBDOMAIN(text.slice(0, text.indexOf("/"))) : [],
  ),
];

export const dnsLabel = formatted(DNS_LABEL);
export const dnsSubdomain = formatted(DNS_SUBDOMAIN);
export const qualifiedName = formatted(QUALIFIED_NAME);
export const labelValue = formatted(LABEL_VALUE);
export const configKey = formatted(CONFIG_KEY);
export const portName = formatted(PORT_NAME);
export const pathSegment = formatted(PATH_SEGMENT);
export const dns1035Label = formatted(DNS_1035_LABEL);

export const kindName = formatted((kind) =>
  DNS_1035_LABEL(kind.toLowerCase()).map(([detail]) => [
    `may have mixed case, but should otherwise match: ${detail}`,
    "may hold only letters, digits and dashes, and must start with a letter",
  ]),
);
