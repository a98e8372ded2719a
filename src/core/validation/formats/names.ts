/** The server's words for one way in which a text is wrong, and plain ones. */
export type Objection = readonly [detail: string, words?: string];

export type Format = (text: string) => Objection[];

export const byteLength = (text: string): number =>
  /^[\0-\x7f]*$/.test(text) ? text.length : new TextEncoder().encode(text).length;

export const atMost =
  (most: number, unit = "characters"): Format =>
  (text) =>
    byteLength(text) > most
      ? [[`must be no more than ${most} ${unit}`, `may have at most ${most} characters`]]
      : [];

export const objects =
  (test: (text: string) => boolean, detail: string, words?: string): Format =>
  (text) =>
    test(text) ? [[detail, words]] : [];

export const together =
  (...formats: Format[]): Format =>
  (text) =>
    formats.flatMap((format) => format(text));

// A text of megabytes would exhaust the engine's stack, and is refused for its length anyway.
const LONGEST_MATCHED = 100_000;

/** The server quotes its pattern and gives examples. Each pattern here backtracks little. */
function shaped(source: string, detail: string, examples: string[], words: string): Format {
  const pattern = new RegExp(`^(?:${source})$`);
  const given = examples.map((example) => `'${example}', `).join(" or ");
  const whole = `${detail} (e.g. ${given}regex used for validation is '${source}')`;
  return objects((text) => text.length <= LONGEST_MATCHED && !pattern.test(text), whole, words);
}

const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const SUBDOMAIN = `${LABEL}(\\.${LABEL})*`;
const QUALIFIED = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
const LOWER = "must consist of lower case alphanumeric characters";
const ENDS = "must start and end with an alphanumeric character";
const MIXED = "consist of alphanumeric characters, '-', '_' or '.'";

const holds = (characters: string): string =>
  `may hold only ${characters}, with a letter or digit at each end`;

const labelShape = shaped(
  LABEL,
  `a lowercase RFC 1123 label ${LOWER} or '-', and ${ENDS}`,
  ["my-name", "123-abc"],
  holds("lower-case letters, digits and dashes"),
);
const subdomainShape = shaped(
  SUBDOMAIN,
  `a lowercase RFC 1123 subdomain ${LOWER}, '-' or '.', and ${ENDS}`,
  ["example.com"],
  holds("lower-case letters, digits, dashes and dots"),
);
const dotted = objects(() => true, "must not contain dots");

export const DNS_LABEL = together(atMost(63), (text) =>
  labelShape(text).length > 0 && subdomainShape(text).length === 0
    ? dotted(text)
    : labelShape(text),
);

export const DNS_SUBDOMAIN = together(atMost(253), subdomainShape);

export const SEARCH_DOMAIN = together(
  atMost(253),
  shaped(
    "_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?(\\._?[a-z0-9]([-_a-z0-9]*[a-z0-9])?)*",
    `a lowercase RFC 1123 subdomain ${LOWER}, '_', '-' or '.', and ${ENDS}`,
    ["example.com"],
    holds("lower-case letters, digits, dashes, underscores and dots"),
  ),
);

export const DNS_1035_LABEL = together(
  atMost(63),
  shaped(
    "[a-z]([-a-z0-9]*[a-z0-9])?",
    `a DNS-1035 label ${LOWER} or '-', start with an alphabetic character, and end with an alphanumeric character`,
    ["my-name", "abc-123"],
    "may hold only lower-case letters, digits and dashes, must start with a letter, and may not end in a dash",
  ),
);

export const WILDCARD_SUBDOMAIN = together(
  atMost(253),
  shaped(
    `\\*\\.${SUBDOMAIN}`,
    "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
    ["*.example.com"],
    "may have a * only as its first part, before a lower-case DNS name",
  ),
);

const MIXED_WORDS = holds("letters, digits, dashes, underscores and dots");
const NAME_EXAMPLES = ["MyName", "my.name", "123-abc"];
const nameShape = shaped(QUALIFIED, `must ${MIXED}, and ${ENDS}`, NAME_EXAMPLES, MIXED_WORDS);
const nonEmpty = objects((text) => text === "", "must be non-empty");
const namePart = together(nonEmpty, atMost(63), nameShape);

/** A label's or an annotation's key: a name, perhaps after a DNS name and a slash. */
export const QUALIFIED_NAME: Format = (text) => {
  const [name = "", prefix, surplus] = text.split("/", 3).reverse();
  if (surplus !== undefined) {
    const [[shape] = [""]] = nameShape("");
    const detail = `a qualified name ${shape} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`;
    return [[detail, "may hold only one slash"]];
  }
  const ofPrefix = prefix === undefined ? [] : (prefix ? DNS_SUBDOMAIN : nonEmpty)(prefix);
  return [
    ...ofPrefix.map(([detail, words = detail]): Objection => [
      `prefix part ${detail}`,
      `${words}, before its slash`,
    ]),
    ...namePart(name).map(([detail, words = detail]): Objection => [`name part ${detail}`, words]),
  ];
};

export const LABEL_VALUE = together(
  atMost(63),
  shaped(
    `(${QUALIFIED})?`,
    `a valid label must be an empty string or ${MIXED}, and ${ENDS}`,
    ["MyValue", "my_value", "12345"],
    MIXED_WORDS,
  ),
);

export const CONFIG_KEY = together(
  atMost(253),
  shaped(
    "[-._a-zA-Z0-9]+",
    `a valid config key must ${MIXED}`,
    ["key.name", "KEY_NAME", "key-name"],
    "may hold only letters, digits, dashes, underscores and dots",
  ),
  objects((text) => text === ".", "must not be '.'"),
  objects((text) => text === "..", "must not be '..'"),
  objects((text) => /^\.\../.test(text), "must not start with '..'"),
);

export const HEADER_NAME = shaped(
  "[-A-Za-z0-9]+",
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  ["X-Header-Name"],
  "may hold only letters, digits and dashes",
);

export const PERCENT = shaped(
  "[0-9]+%",
  "a valid percent string must be a numeric string followed by an ending '%'",
  ["1%", "93%"],
  "must be a number without quotes, or a percentage such as 25%",
);

export const PORT_NAME = together(
  atMost(15),
  objects(
    (text) => !/^[-a-z0-9]+$/.test(text),
    "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)",
    "may hold only lower-case letters, digits and dashes",
  ),
  objects(
    (text) => !/[a-z]/.test(text),
    "must contain at least one letter (a-z)",
    "is read as a port's name, which needs a letter",
  ),
  objects((text) => text.includes("--"), "must not contain consecutive hyphens"),
  objects((text) => /^-|-$/.test(text), "must not begin or end with a hyphen"),
);

/** What can stand in a URL's path, which is all that is asked of a role's name. */
export const PATH_SEGMENT: Format = (text) =>
  text === "." || text === ".."
    ? [[`may not be '${text}'`]]
    : ["/", "%"].filter((sign) => text.includes(sign)).map((sign) => [`may not contain '${sign}'`]);
