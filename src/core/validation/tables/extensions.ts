import { between, distinct, must, never, oneOf, unique } from "../checks.ts";
import { invalid, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import {
  DNS_1035_LABEL,
  DNS_SUBDOMAIN,
  dnsSubdomain,
  formatted,
  qualifiedName,
} from "../formats/names.ts";
import {
  all,
  apply,
  type Check,
  each,
  evenAbsent,
  evenEmpty,
  required,
  requiredAs,
  type Rule,
  type Table,
  unchecked,
  when,
  writtenAs,
} from "../rule.ts";
import { labelSelector } from "./metadata.ts";

const dns1035Label = formatted(DNS_1035_LABEL);

const aloneIfWildcard = (what: string): Check =>
  must(
    ({ items }) => items.length < 2 || !items.some(({ text }) => text === "*"),
    `if '*' is present, must not specify other ${what}`,
  );

const admissionRule: Table = {
  operations: required(
    aloneIfWildcard("operations"),
    each(oneOf("* CONNECT CREATE DELETE UPDATE")),
  ),
  apiGroups: required(aloneIfWildcard("API groups")),
  apiVersions: required(aloneIfWildcard("API versions"), each(required())),
  resources: required(
    each(required()),
    when(
      ({ items }) => items.length > 1 && items.some(({ text }) => text.includes("*")),
      unchecked(),
    ),
  ),
  scope: evenEmpty(oneOf("* Cluster Namespaced")),
};

const webhookPath: Check = (path) => {
  const { text } = path;
  if (!text.startsWith("/")) invalid(path, "must start with a '/'");
  for (const [at, step] of (text === "/"
    ? []
    : text.slice(1).replace(/\/$/, "").split("/")
  ).entries()) {
    for (const [detail, words] of DNS_SUBDOMAIN(step))
      invalid(path, `segment[${at}]: ${detail}`, { words: `has a part that ${words}` });
  }
};

const clientConfig: Rule = [
  (config) => {
    if (config.get("url").isWritten !== config.get("service").isWritten) return;
    missing(config, "exactly one of url or service is required", {
      words: "needs either a url or a service",
    });
  },
  {
    url: evenEmpty(
      must(
        ({ text }) => /^https:\/\/[^/]/i.test(text),
        "'https' is the only allowed URL scheme; desired format: https://host[/path]",
        {
          words: "must start with https:// and a host",
        },
      ),
      unchecked(),
    ),
    service: {
      ...all("name namespace", required()),
      port: between(1, 65_535, "port is not valid: must be between 1 and 65535, inclusive"),
      path: webhookPath,
    },
  },
];

const webhook: Table = {
  name: required(
    dnsSubdomain,
    must(
      ({ text }) => text.split(".").length > 2,
      "should be a domain with at least three segments separated by dots",
      {
        words: "needs at least three parts, as in check.example.com",
      },
    ),
  ),
  rules: each(admissionRule),
  failurePolicy: evenEmpty(oneOf("Fail Ignore")),
  matchPolicy: evenEmpty(oneOf("Equivalent Exact")),
  sideEffects: writtenAs("must specify one of None, NoneOnDryRun", oneOf("None NoneOnDryRun")),
  timeoutSeconds: between(1, 30, "the timeout value must be between 1 and 30 seconds"),
  ...all("namespaceSelector objectSelector", labelSelector),
  reinvocationPolicy: evenEmpty(oneOf("IfNeeded Never")),
  clientConfig: evenAbsent(clientConfig),
  matchConditions: [
    each({ name: required(qualifiedName), expression: required() }),
    unique("name"),
    unchecked("CEL rules"),
  ],
  admissionReviewVersions: requiredAs(
    "must specify one of v1, v1beta1",
    each(dns1035Label),
    distinct(({ items }) => items, never("duplicate version")),
    must(
      ({ items }) => items.some(({ text }) => /^v1(beta1)?$/.test(text)),
      "must include at least one of v1, v1beta1",
    ),
  ),
};

export const webhookConfiguration: Table = { webhooks: [each(webhook), unique("name")] };

/** An object that is named after two fields of its spec. */
const namedAfter = (first: string, second: string, detail: string): Table => ({
  metadata: {
    name: (name) => {
      const parts = [first, second].map((path) => name.within().get(`spec.${path}`).text);
      if (name.text === parts.join(".")) return;
      const evident = parts.every(Boolean) ? { text: parts.join("."), sure: false } : undefined;
      invalid(name, detail, { evident, words: `must be spec.${first}, a dot and spec.${second}` });
    },
  },
});

export const apiService: Rule = [
  namedAfter("version", "group", 'must be `spec.version+"."+spec.group`'),
  {
    spec: evenAbsent({
      group: dnsSubdomain,
      version: evenAbsent(dns1035Label),
      groupPriorityMinimum: evenAbsent(between(1, 20_000, "must be positive and less than 20000")),
      versionPriority: evenAbsent(between(1, 1000, "must be positive and less than 1000")),
      service: {
        ...all("namespace name", required()),
        port: between(1, 65_535, "port is not valid: must be between 1 and 65535, inclusive"),
      },
      insecureSkipTLSVerify: when(
        ({ value }) => value === true,
        [
          must(
            (flag) => flag.sibling("service").isWritten,
            "local APIs may not have insecureSkipTLSVerify",
          ),
          must(
            (flag) => !flag.sibling("caBundle").isFilled,
            "may not be true if caBundle is present",
          ),
        ],
      ),
    }),
  },
];

const isUntyped = (schema: Field): boolean =>
  ["x-kubernetes-int-or-string", "x-kubernetes-preserve-unknown-fields"].some(
    (name) => schema.child(name).value === true,
  );

const schemaType = oneOf("array boolean integer number object string");

const mapKeys = requiredAs("must not be empty if x-kubernetes-list-type is map");

/** A schema in a CRD must be structural: each of its parts says what type it has. */
const structural: Check = (schema) => schema.place?.node.kind === "map" && apply(SCHEMA, schema);

const SCHEMA: Table = {
  type: evenAbsent((type) => {
    if (type.isFilled) schemaType(type);
    else if (type.parent && !isUntyped(type.parent))
      missing(type, "must not be empty for specified object fields", { words: "is missing" });
    if (type.text === "array") apply(writtenAs("must be specified"), type.sibling("items"));
  }),
  "x-kubernetes-list-type": evenEmpty(
    oneOf("atomic set map"),
    (type) => type.text === "map" && apply(mapKeys, type.sibling("x-kubernetes-list-map-keys")),
  ),
  "x-kubernetes-list-map-keys": (list) => {
    const type = list.sibling("x-kubernetes-list-type");
    if (list.isFilled && !type.isWritten)
      missing(type, "must be map if x-kubernetes-list-map-keys is non-empty");
  },
  properties: each(structural),
  ...all("items additionalProperties", structural),
};

const mixedCase = formatted((kind) =>
  DNS_1035_LABEL(kind.toLowerCase()).map(([detail]) => [
    `may have mixed case, but should otherwise match: ${detail}`,
    "may hold only letters, digits and dashes, and must start with a letter",
  ]),
);

const version: Table = {
  name: evenAbsent(dns1035Label),
  schema: evenAbsent({ openAPIV3Schema: required(structural) }),
  additionalPrinterColumns: each({
    name: required(),
    type: required(
      oneOf("boolean date integer number string", {
        detail: "must be one of boolean,date,integer,number,string",
      }),
    ),
    jsonPath: required(
      must(({ text }) => text.startsWith("."), "must be a simple json path starting with .", {
        words: "must start with a dot",
      }),
    ),
  }),
};

export const resourceDefinition: Rule = [
  namedAfter("names.plural", "group", 'must be spec.names.plural+"."+spec.group'),
  {
    spec: evenAbsent({
      group: required(
        dnsSubdomain,
        must(({ text }) => text.includes("."), "should be a domain with at least one dot"),
      ),
      scope: required(oneOf("Cluster Namespaced")),
      versions: evenAbsent(
        each(version),
        unique("name", never("must contain unique version names")),
        must(
          ({ items }) => items.filter((one) => one.get("storage").value === true).length === 1,
          "must have exactly one version marked as storage version",
          {
            shown: "[…]",
          },
        ),
      ),
      names: evenAbsent({
        plural: required(dns1035Label),
        singular: dns1035Label,
        kind: required(mixedCase),
        listKind: mixedCase,
        ...all("shortNames categories", each(dns1035Label)),
      }),
    }),
  },
  unchecked(),
];
