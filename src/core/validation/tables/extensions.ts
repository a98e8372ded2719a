import { between, must, never, oneOf, unique } from "../checks.ts";
import { invalid, missing } from "../complaints.ts";
import type { Field } from "../field.ts";
import { dns1035Label, dnsSubdomain, kindName } from "../formats/formatted.ts";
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
import { servicePort } from "./admission.ts";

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
      service: { ...all("namespace name", required()), port: servicePort },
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
  "x-kubernetes-map-type": evenEmpty(oneOf("atomic granular")),
  properties: each(structural),
  ...all("items additionalProperties", structural),
};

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
            omission: true,
          },
        ),
      ),
      names: evenAbsent({
        plural: required(dns1035Label),
        singular: dns1035Label,
        kind: required(kindName),
        listKind: kindName,
        ...all("shortNames categories", each(dns1035Label)),
      }),
    }),
  },
  unchecked(),
];
