import type { Reader, RuleId } from "../../core/index.ts";
import type { Texts } from "../lesson.ts";
import clean from "./clean.yaml?raw";
import customResource from "./custom-resource.yaml?raw";
import templateValues from "./helm-template-values.yaml?raw";
import template from "./helm-template.tpl?raw";
import swallowed from "./swallowed.yaml?raw";
import helmValues from "./helm-values.yaml?raw";
import invisible from "./invisible.yaml?raw";
import keys from "./keys.yaml?raw";
import lostContent from "./lost-content.yaml?raw";
import misplacedFields from "./misplaced-fields.yaml?raw";
import nulls from "./nulls.yaml?raw";
import otherTools from "./other-tools.yaml?raw";
import secret from "./secret.yaml?raw";
import syntaxErrors from "./syntax-errors.yaml?raw";
import wordsAndNumbers from "./words-and-numbers.yaml?raw";
import wrongTypes from "./wrong-types.yaml?raw";

export interface Example extends Texts {
  readonly title: string;
  /** A line from it, to know it by. */
  readonly sample: string;
  /** The reader that shows its point best. */
  readonly reader: Reader;
  /** The rules that it is there to show. */
  readonly rules: readonly RuleId[];
}

export const EXAMPLES: readonly Example[] = [
  {
    title: "Words and numbers as text",
    sample: "country: NO",
    text: wordsAndNumbers,
    reader: "go",
    rules: ["boolean-as-string", "number-as-string"],
  },
  {
    title: "Nulls that drop a key",
    sample: "home: ~",
    text: nulls,
    reader: "apply",
    rules: ["null-as-string"],
  },
  {
    title: "Renamed and colliding keys",
    sample: "y: accept",
    text: keys,
    reader: "apply",
    rules: ["renamed-key", "colliding-keys"],
  },
  {
    title: "Quoted numbers, modes and units",
    sample: "memory: 768m",
    text: wrongTypes,
    reader: "apply",
    rules: ["quoted-value", "padded-integer", "decimal-file-mode", "milli-bytes"],
  },
  {
    title: "Plain text in a Secret",
    sample: "kind: Secret",
    text: secret,
    reader: "apply",
    rules: ["not-base64"],
  },
  {
    title: "Values swallowed by syntax",
    sample: "filter: !important",
    text: swallowed,
    reader: "apply",
    rules: ["swallowed-by-tag", "swallowed-by-anchor", "cut-by-comment", "backslash"],
  },
  {
    title: "Duplicates and a missing ---",
    sample: "queue: refunds",
    text: lostContent,
    reader: "apply",
    rules: ["duplicate-key", "missing-separator"],
  },
  {
    title: "Wrong indent, wrong case",
    sample: "imagepullpolicy:",
    text: misplacedFields,
    reader: "apply",
    rules: ["misplaced-field", "field-case"],
  },
  {
    title: "Characters you cannot see",
    sample: "greeting: “hello”",
    text: invisible,
    reader: "go",
    rules: ["invisible-character", "curly-quotes", "replacement-character"],
  },
  {
    title: "Helm values",
    sample: "tag: 1.20",
    text: helmValues,
    reader: "helm",
    rules: ["helm-number", "number-as-string", "boolean-as-string"],
  },
  {
    title: "A Helm template: “but I quoted it”",
    sample: "{{ .Values.country }}",
    text: template,
    values: templateValues,
    reader: "apply",
    rules: ["missing-quote", "missing-int64", "default-swallows"],
  },
  {
    title: "A custom resource",
    sample: "countries: [NO]",
    text: customResource,
    reader: "apply",
    rules: ["boolean-as-string"],
  },
  {
    title: "Syntax errors",
    sample: "schedule: */5",
    text: syntaxErrors,
    reader: "apply",
    rules: ["colon-in-text", "special-character", "indentation"],
  },
  {
    title: "Fine here, not in other tools",
    sample: "ssh: 22:22",
    text: otherTools,
    reader: "apply",
    rules: ["other-tools", "kustomize"],
  },
  {
    title: "A clean Deployment and Service",
    sample: 'value: "NO"',
    text: clean,
    reader: "apply",
    rules: [],
  },
];
