import { between, distinct, must, never, oneOf, unique } from "../checks.ts";
import { invalid, missing } from "../complaints.ts";
import {
  dns1035Label,
  dnsSubdomain,
  kindName,
  pathSegment,
  qualifiedName,
} from "../formats/formatted.ts";
import { DNS_SUBDOMAIN } from "../formats/names.ts";
import {
  all,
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
  const steps = text === "/" ? [] : text.slice(1).replace(/\/$/, "").split("/");
  for (const [at, step] of steps.entries()) {
    for (const [detail, words] of DNS_SUBDOMAIN(step))
      invalid(path, `segment[${at}]: ${detail}`, { words: `has a part that ${words}` });
  }
};

export const servicePort = between(
  1,
  65_535,
  "port is not valid: must be between 1 and 65535, inclusive",
);

const blamedAs = (other: string): Check =>
  evenAbsent((field) => field.isFilled || missing(field, "", { path: field.sibling(other).path }));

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
      // The server's quirk: it names each of these two for the other.
      name: blamedAs("namespace"),
      namespace: blamedAs("name"),
      port: servicePort,
      path: webhookPath,
    },
  },
];

const failurePolicy = evenEmpty(oneOf("Fail Ignore"));

const matchConditions: Rule = [
  each({ name: required(qualifiedName), expression: required(unchecked("CEL rules")) }),
  unique("name"),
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
  failurePolicy,
  matchPolicy: evenEmpty(oneOf("Equivalent Exact")),
  sideEffects: writtenAs("must specify one of None, NoneOnDryRun", oneOf("None NoneOnDryRun")),
  timeoutSeconds: between(1, 30, "the timeout value must be between 1 and 30 seconds"),
  ...all("namespaceSelector objectSelector", labelSelector),
  reinvocationPolicy: evenEmpty(oneOf("IfNeeded Never")),
  clientConfig: evenAbsent(clientConfig),
  matchConditions,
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

const matchResources: Table = {
  matchPolicy: evenEmpty(oneOf("Equivalent Exact")),
  ...all("namespaceSelector objectSelector", labelSelector),
  ...all(
    "resourceRules excludeResourceRules",
    each(admissionRule, { resourceNames: each(pathSegment) }),
  ),
};

const expression = requiredAs("expression is not specified", unchecked("CEL rules"));

export const admissionPolicySpec: Rule = [
  {
    failurePolicy,
    paramKind: { apiVersion: required(), kind: required(kindName) },
    matchConstraints: required(matchResources, { resourceRules: required() }),
    matchConditions,
    variables: each({ name: requiredAs("name is not specified"), expression }),
    validations: each({
      expression,
      reason: evenEmpty(oneOf("Forbidden Invalid RequestEntityTooLarge")),
    }),
  },
  when((spec) => !spec.get("auditAnnotations").isFilled, {
    validations: requiredAs("validations or auditAnnotations must contain at least one item"),
  }),
  unchecked(),
];

export const policyBindingSpec: Rule = [
  {
    policyName: required(dnsSubdomain),
    paramRef: {
      selector: labelSelector,
      parameterNotFoundAction: writtenAs("", oneOf("Deny Allow")),
    },
    matchResources,
    validationActions: requiredAs(
      "at least one validation action is required",
      each(oneOf("Audit Deny Warn")),
      distinct(({ items }) => items),
    ),
  },
  unchecked(),
];
