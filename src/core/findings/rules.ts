import { GITOPS_RULES } from "./gitops/index.ts";
import type { Rule } from "./rule.ts";
import { backslash } from "./rules/backslash.ts";
import { base64LineBreak } from "./rules/base64-line-break.ts";
import { booleanAsString } from "./rules/boolean-as-string.ts";
import { collectionAsString } from "./rules/collection-as-string.ts";
import { collidingKeys } from "./rules/colliding-keys.ts";
import { colonInText } from "./rules/colon-in-text.ts";
import { curlyQuotes } from "./rules/curly-quotes.ts";
import { cutByComment } from "./rules/cut-by-comment.ts";
import { decimalFileMode } from "./rules/decimal-file-mode.ts";
import { duplicateKey } from "./rules/duplicate-key.ts";
import { fieldCase } from "./rules/field-case.ts";
import { foldedScript } from "./rules/folded-script.ts";
import { helmNumber } from "./rules/helm-number.ts";
import { ignoredText } from "./rules/ignored-text.ts";
import { indentation } from "./rules/indentation.ts";
import { invisibleCharacter } from "./rules/invisible-character.ts";
import { limit } from "./rules/limit.ts";
import { listKey } from "./rules/list-key.ts";
import { mergeOverrides } from "./rules/merge-overrides.ts";
import { milliBytes } from "./rules/milli-bytes.ts";
import { misplacedField } from "./rules/misplaced-field.ts";
import { missingSeparator } from "./rules/missing-separator.ts";
import { missingSpace } from "./rules/missing-space.ts";
import { notBase64 } from "./rules/not-base64.ts";
import { nullAsString } from "./rules/null-as-string.ts";
import { numberAsString } from "./rules/number-as-string.ts";
import { otherTools } from "./rules/other-tools.ts";
import { paddedInteger } from "./rules/padded-integer.ts";
import { placeholder } from "./rules/placeholder.ts";
import { quotedValue } from "./rules/quoted-value.ts";
import { refusedObject } from "./rules/refused-object.ts";
import { renamedKey } from "./rules/renamed-key.ts";
import { replacementCharacter } from "./rules/replacement-character.ts";
import { specialCharacter } from "./rules/special-character.ts";
import { storedOtherwise } from "./rules/stored-otherwise.ts";
import { strayDash } from "./rules/stray-dash.ts";
import { swallowedByAnchor } from "./rules/swallowed-by-anchor.ts";
import { swallowedByTag } from "./rules/swallowed-by-tag.ts";
import { swallowedItem } from "./rules/swallowed-item.ts";
import { syntax } from "./rules/syntax.ts";
import { tab } from "./rules/tab.ts";
import { template } from "./rules/template.ts";
import { trailingSpace } from "./rules/trailing-space.ts";
import { unknownAnchor } from "./rules/unknown-anchor.ts";
import { unknownField } from "./rules/unknown-field.ts";
import { wrongType } from "./rules/wrong-type.ts";
import { SCHEMA_RULES } from "./schema/index.ts";
import { TEMPLATE_RULES } from "./template/index.ts";
import { VALIDATION_RULES } from "./validation/index.ts";

const LIST = [
  // These explain syntax errors. The first that can does, so causes come before their effects.
  limit,
  template,
  invisibleCharacter,
  tab,
  unknownAnchor,
  backslash,
  curlyQuotes,
  specialCharacter,
  colonInText,
  missingSpace,
  indentation,
  syntax,

  booleanAsString,
  numberAsString,
  nullAsString,
  collectionAsString,
  renamedKey,
  collidingKeys,
  quotedValue,
  paddedInteger,
  decimalFileMode,
  milliBytes,
  notBase64,
  base64LineBreak,
  wrongType,
  listKey,
  storedOtherwise,
  swallowedByTag,
  swallowedByAnchor,
  cutByComment,
  foldedScript,
  duplicateKey,
  missingSeparator,
  mergeOverrides,
  ignoredText,
  swallowedItem,
  misplacedField,
  strayDash,
  fieldCase,
  unknownField,
  refusedObject,
  replacementCharacter,
  helmNumber,
  placeholder,
  otherTools,
  trailingSpace,

  ...VALIDATION_RULES,
  ...SCHEMA_RULES,
  ...GITOPS_RULES,
  ...TEMPLATE_RULES,
] as const;

export type RuleId = (typeof LIST)[number]["id"];

export const ALL_RULES: readonly Rule<RuleId>[] = LIST;

const BY_ID = new Map<string, Rule<RuleId>>(ALL_RULES.map((rule) => [rule.id, rule]));

export function ruleById(id: RuleId): Rule<RuleId>;
export function ruleById(id: string): Rule<RuleId> | undefined;
export function ruleById(id: string): Rule<RuleId> | undefined {
  return BY_ID.get(id);
}
