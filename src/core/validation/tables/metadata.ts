import { must, oneOf } from "../checks.ts";
import { forbidden, invalid, missing, shown, tooLong } from "../complaints.ts";
import type { Field } from "../field.ts";
import { dnsLabel, formatted, labelValue, qualifiedName } from "../formats/formatted.ts";
import { byteLength, type Format, QUALIFIED_NAME } from "../formats/names.ts";
import {
  all,
  apply,
  by,
  type Check,
  each,
  evenAbsent,
  keys,
  type Rule,
  type Table,
  unchecked,
  when,
} from "../rule.ts";

const ANNOTATION_BYTES = 256 * 1024;

export const parentPath = ({ parent }: Field): string | undefined => parent?.path;

export const labels = each((entry) => apply(qualifiedName, entry.key), labelValue);

export const annotations: Rule = [
  keys(formatted((key) => QUALIFIED_NAME(key.toLowerCase()))),
  (map) => {
    // Any text will do here, so a placeholder is measured as it is.
    const size = (map.place?.children ?? []).reduce(
      (sum, { entry, node }) =>
        sum + byteLength(entry?.name ?? "") + (node.kind === "scalar" ? byteLength(node.text) : 0),
      0,
    );
    if (size > ANNOTATION_BYTES) tooLong(map, ANNOTATION_BYTES);
  },
];

/** Says which operators take values, as every kind of selector does. */
export const operatorValues: Readonly<Record<string, Rule>> = {
  ...all("In NotIn", {
    values: evenAbsent((values) => {
      if (!values.isFilled) missing(values, "must be specified when `operator` is 'In' or 'NotIn'");
    }),
  }),
  ...all("Exists DoesNotExist", {
    values: (values) => {
      const detail = "may not be specified when `operator` is 'Exists' or 'DoesNotExist'";
      if (values.isFilled) forbidden(values, detail);
    },
  }),
};

export const operatorOf = (listed: string): Table => ({
  operator: evenAbsent(oneOf(listed, { detail: "not a valid selector operator" })),
});

export const labelSelector: Table = {
  matchLabels: labels,
  matchExpressions: each(
    by("operator", operatorValues),
    operatorOf("In NotIn Exists DoesNotExist"),
    { key: evenAbsent(qualifiedName), values: each(labelValue) },
  ),
};

const owners: Rule = [
  each(
    {
      apiVersion: evenAbsent(
        must(({ text }) => /^([^/]*\/)?[^/]+$/.test(text), "version must not be empty"),
      ),
    },
    all("kind name uid", evenAbsent(must(({ text }) => text, "must not be empty"))),
  ),
  // The server drops an owner that repeats another.
  must(
    ({ items }) =>
      new Set(items.filter((owner) => owner.get("controller").value === true).map(shown)).size < 2,
    "Only one reference can have Controller set to true",
    { words: "may have only one controller" },
  ),
];

const STANDARD_FINALIZERS = ["kubernetes", "orphan", "foregroundDeletion"];

/** Built-in kinds ask this of a finalizer, and custom resources do not. */
export const qualifiedFinalizer: Check = (field) => {
  if (field.text.includes("/") || STANDARD_FINALIZERS.includes(field.text)) return;
  invalid(field, "name is neither a standard finalizer name nor is it fully qualified", {
    path: field.path,
    words: "needs a domain and a slash, as in example.com/cleanup",
  });
};

/** What the server makes of `generateName`: up to 58 characters of it, and five random ones. */
const generatedName = (prefix: string): string => `${prefix.slice(0, 58)}xxxxx`;

const nameRules = (format: Format): Table => ({
  // The server's quirk: it masks a last dash together with the character before it.
  generateName: formatted((prefix) => format(prefix.replace(/.-$/, "a"))),
  name: evenAbsent((name) => {
    const prefix = name.sibling("generateName");
    if (name.isFilled) apply(formatted(format), name);
    else if (!prefix?.isFilled)
      missing(name, "name or generateName is required", { words: "is missing" });
    else {
      for (const [detail, words] of format(generatedName(prefix.text))) {
        invalid(prefix, detail, { words, path: name.path });
      }
    }
  }),
});

/** The metadata of an object whose name has the given format. */
export const objectMetadata = (format: Format, finalizer: Rule = []): Table => ({
  metadata: evenAbsent(nameRules(format), {
    // kubectl leaves out the namespace of a kind that has none.
    namespace: when((field) => field.within().place?.type.resource?.namespaced, dnsLabel),
    // Many kinds reset it first.
    generation: when(({ number }) => number < 0, unchecked()),
    labels,
    annotations,
    ownerReferences: owners,
    finalizers: [each(qualifiedName), each(finalizer)],
  }),
});
