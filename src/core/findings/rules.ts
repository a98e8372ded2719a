import { GITOPS_RULES } from "./gitops/index.ts";
import type { Rule } from "./rule.ts";
import { SCHEMA_RULES } from "./schema/index.ts";
import { TEMPLATE_RULES } from "./template/index.ts";
import { VALIDATION_RULES } from "./validation/index.ts";

/** Each rule, with a sentence that holds none of the user's text and so can stand in a public log. */
export const RULES = {
  "boolean-as-string": "An unquoted word is read as a boolean where text is needed.",
  "number-as-string": "Unquoted digits are read as a number, not as the text that was written.",
  "null-as-string": "A null in a map or list of strings drops the key or empties the value.",
  "collection-as-string": "A list or a map stands where text is needed.",
  "renamed-key": "An unquoted key is read as a boolean or a number and stored under another name.",
  "colliding-keys": "Two different keys are stored under the same name, so one is lost.",

  "quoted-value": "Quotes make text of a value that has to be a number or a boolean.",
  "padded-integer": "A leading zero makes an integer octal.",
  "decimal-file-mode": "A file mode with no leading zero is decimal, and gives other permissions.",
  "milli-bytes": "A lowercase m means thousandths of a byte, not megabytes.",
  "not-base64": "This field holds base64, and the value is plain text or damaged.",
  "wrong-type": "The value does not fit the type of its field.",
  "list-key": "An item lacks the field that tells it from the others, or shares it with one.",
  "stored-otherwise": "A reader accepts the value, and then changes or drops it.",

  "swallowed-by-tag": "A leading ! starts a tag, which is not part of the value.",
  "swallowed-by-anchor": "A leading & starts an anchor, which is not part of the value.",
  "cut-by-comment": "A # after a space starts a comment, which is not part of the value.",
  "special-character": "The value has a character that is YAML syntax unless it is quoted.",
  "colon-in-text": "A colon before a space or the end of the line turns text into a map.",
  backslash: "In double quotes a backslash starts an escape.",
  "missing-space": "A colon or a dash is only syntax when a space follows it.",

  "duplicate-key": "A key is written twice, and only one of its values is stored.",
  "missing-separator": "Two objects have no --- between them, so one overwrites the other.",
  "merge-overrides": "A << overrides the keys written above it.",
  "ignored-text": "Kubernetes stops reading the document before this text.",
  "swallowed-item":
    "A line that was meant as a list item becomes part of the text of the item above.",

  "misplaced-field": "The field belongs at another level of indentation.",
  "stray-dash": "A dash cuts one item of a list in two.",
  "field-case": "Field names are case-sensitive.",
  "unknown-field": "The schema has no field of this name.",
  "refused-object": "kubectl refuses the object as a whole.",

  tab: "YAML does not allow a tab here.",
  "invisible-character": "A character that cannot be seen changes what is read.",
  "curly-quotes": "Curly quotes are not quotes to YAML, and stay in the value.",
  "replacement-character": "U+FFFD stands for bytes that were not valid in the file's encoding.",

  "helm-number": "Helm prints a number of a million or more in exponent form.",
  template: "This is a template, which has to be rendered before it is YAML.",

  indentation: "The line does not line up with the lines around it.",
  "unknown-anchor": "An alias names an anchor that is not defined earlier in its document.",
  syntax: "Kubernetes cannot parse this.",

  limit: "The document is past a limit on nesting or on what aliases expand to.",

  "other-tools": "Kubernetes reads this as meant, but other YAML tools do not.",
} as const;

const FAMILIES = [
  ...VALIDATION_RULES,
  ...SCHEMA_RULES,
  ...GITOPS_RULES,
  ...TEMPLATE_RULES,
] as const;

export type RuleId = [{ id: keyof typeof RULES }, ...typeof FAMILIES][number]["id"];

export const ALL_RULES: readonly Rule<RuleId>[] = [
  ...Object.entries(RULES).map(([id, summary]): Rule<RuleId> => ({
    id: id as RuleId,
    summary,
    help: summary,
    severity: "warning",
    hiddenCause: ["ignored-text", "invisible-character", "tab"].includes(id),
  })),
  ...FAMILIES,
];

const BY_ID = new Map<string, Rule<RuleId>>(ALL_RULES.map((rule) => [rule.id, rule]));

export function ruleById(id: RuleId): Rule<RuleId>;
export function ruleById(id: string): Rule<RuleId> | undefined;
export function ruleById(id: string): Rule<RuleId> | undefined {
  return BY_ID.get(id);
}

/** @deprecated Use `ruleById(id).summary`. */
export const SUMMARIES = Object.fromEntries(
  ALL_RULES.map(({ id, summary }) => [id, summary]),
) as Record<RuleId, string>;
