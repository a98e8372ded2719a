import { invalid, shown } from "../complaints.ts";
import type { Field } from "../field.ts";
import { LABEL_VALUE, QUALIFIED_NAME } from "../formats/names.ts";
import { apply, type Check, each } from "../rule.ts";

const MISMATCH = "`selector` does not match template `labels`";

/** Each part of the selector holds for the template's labels. A ReplicationController's is a plain map. */
export const selectsTemplate =
  (isPlainMap = false): Check =>
  (spec) => {
    const map = spec.get("template.metadata.labels");
    const given = new Map(map.items.map((label) => [label.key.text, label]));
    let printed: string | undefined;
    const refuse = (part: Field, words: string, omission: boolean = true): void =>
      invalid(part, MISMATCH, {
        path: map.path,
        shown: (printed ??= shown(map)),
        words,
        omission: omission || undefined,
      });
    const hasLabel: Check = (wanted) => {
      // The server matches a label selector only if it is valid.
      const flaws = [...QUALIFIED_NAME(wanted.key.text), ...LABEL_VALUE(wanted.text)];
      if (!isPlainMap && flaws.length > 0) return;
      const label = given.get(wanted.key.text);
      if (!label) refuse(wanted.key, "is not among the pod template's labels");
      else if (label.text !== wanted.text)
        refuse(wanted, "does not match the pod template's label", false);
    };
    const meetsExpression: Check = (expression) => {
      const label = given.get(expression.get("key").text);
      const isListed = expression.get("values").items.some(({ text }) => text === label?.text);
      const holds = { In: isListed, NotIn: !isListed, Exists: !!label, DoesNotExist: !label }[
        expression.get("operator").text
      ];
      if (holds === false) refuse(expression, "does not hold for the labels of the pod template");
    };
    const selector = spec.get("selector");
    // No selector selects nothing.
    if (!isPlainMap && !selector.isWritten) return refuse(selector, "");
    apply(each(hasLabel), isPlainMap ? selector : selector.get("matchLabels"));
    if (!isPlainMap) apply(each(meetsExpression), selector.get("matchExpressions"));
  };
