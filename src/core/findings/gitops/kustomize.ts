import type { Outcome } from "../../readers/index.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { firstLineOf, quoted, replace, rewriteAs, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { otherTools } from "../rules/other-tools.ts";
import { renamedKey } from "../rules/renamed-key.ts";
import { storedOtherwise } from "../rules/stored-otherwise.ts";
import { wrongType } from "../rules/wrong-type.ts";
import { excerpt, fieldName } from "../wording.ts";
import { builtReading, isBuilt, isBuiltOrChosen } from "./builder.ts";

function onKey(place: Place, outcome: Outcome, context: RuleContext): Report | undefined {
  const { entry } = place;
  if (!entry || outcome.kind !== "refused") return undefined;
  const { key, keyText, name } = entry;
  const isGrave = isBuiltOrChosen(context);
  const shared = { ...spanOf(key), place, outcome, severity: isGrave ? "error" : "note" } as const;
  if (outcome.cause === "duplicate-key") {
    const message = `The key ${excerpt(keyText)} is written twice, and the Kustomize build fails.`;
    return isGrave ? { ...shared, why: "Kustomize fails on a duplicate key", message } : undefined;
  }
  // That kubectl renames the key is the graver news.
  if (!isGrave && name !== keyText) return undefined;
  const isAnnotation = place.parent?.entry?.name === "annotations";
  const isBare =
    !isAnnotation && key.kind === "scalar" && key.style === "plain" && !key.tag && !key.anchor;
  return {
    ...shared,
    why: "Kustomize fails on a key that is not text",
    message: `Kustomize does not read the key ${excerpt(keyText)} as text${isAnnotation ? ", in an annotation not even in quotes" : ""}, and its build fails with "unsupported type".`,
    fixes: isBare
      ? [{ label: "Quote", edits: replace(key, quoted(keyText, context)), sure: true }]
      : [],
  };
}

function onValue(place: Place, outcome: Outcome, context: RuleContext): Report | undefined {
  const { node, type } = place;
  if (node.kind !== "scalar") return undefined;
  const severity = (grave: "error" | "warning"): Report["severity"] =>
    isBuiltOrChosen(context) ? grave : "note";
  if (outcome.cause === "unreadable") {
    const why = `Kustomize fails on ${node.tag ? "this tag" : "a block that starts with a tab"}`;
    const message = `${why}, though kubectl reads it.`;
    return { ...firstLineOf(node, context), place, severity: severity("error"), why, message };
  }
  if (outcome.cause === "refolded") {
    return {
      ...firstLineOf(node, context),
      place,
      why: "Kustomize changes its line breaks",
      message: `Kustomize writes this > block again with other line breaks around its indented lines, so ${fieldName(place)} is not quite the text that kubectl reads. It leaves a | block alone. A conversion would change what is built.`,
      loss: isBuilt(context),
    };
  }
  if (outcome.cause === "unended" && isBuilt(context)) {
    return {
      ...firstLineOf(node, context),
      place,
      why: "The file has no last line break",
      message: `The file has no last line break, so Kustomize stores ${fieldName(place)} without one, and kubectl with one. A conversion would change what is built. Add - to the block's header, or end the file with a line break.`,
      loss: true,
      lossOnly: true,
    };
  }
  // A time field holds the same instant either way.
  if (outcome.cause === "timestamp" && type.kind !== "time") {
    return {
      ...spanOf(node),
      place,
      severity: severity("warning"),
      why: "Kustomize reads a date",
      message: `kubectl keeps ${excerpt(node.text)} as text, but Kustomize reads a date and writes ${outcome.stored}.`,
      fixes: [{ ...rewriteAs("Quote", node.text, place, context), sure: true }],
    };
  }
  if (outcome.kind !== "refused" || typeof node.value !== "boolean" || type.kind !== "boolean")
    return undefined;
  return {
    ...spanOf(node),
    place,
    severity: severity("error"),
    why: `Kustomize reads ${node.text} as text`,
    message: `kubectl reads ${node.text} as ${node.value}, but Kustomize passes it on as text, which the server refuses for ${fieldName(place)}.`,
    fixes: [{ ...rewriteAs(`Write ${node.value}`, node.value, place, context), sure: true }],
  };
}

export const kustomize = defineRule({
  id: "kustomize",
  summary: "Kustomize reads this otherwise than kubectl does.",
  help: "Kustomize reads YAML with a newer library than kubectl and then writes it again. It rewrites an unquoted date, passes yes and no on as text, and fails on a duplicate key or one that is a number. This is a note unless a kustomization lists the file.",
  severity: "note",
  supersedes: [otherTools, storedOtherwise, wrongType, renamedKey],
  document(_root, context) {
    const built = builtReading(context);
    if (!built) return undefined;
    return [
      ...Array.from(built.keys, ([place, outcome]) => onKey(place, outcome, context)),
      ...Array.from(built.outcomes, ([place, outcome]) => onValue(place, outcome, context)),
    ].filter((report) => report !== undefined);
  },
});
