import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { insertAt, replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { isMeantAsOctal } from "../shared/spelling.ts";

function permissions(mode: number): string {
  return Array.from("rwxrwxrwx", (flag, at) => (mode & (0o400 >> at) ? flag : "-")).join("");
}

function check(place: Place, context: RuleContext): Report | undefined {
  const { node } = place;
  if (!place.type.fileMode || node.kind !== "scalar" || !isMeantAsOctal(node.text))
    return undefined;
  const mode = Number(node.value);
  const actual = `0${mode.toString(8)}`;
  const comment = context.commentOnLine(node.to);
  if (comment && context.source(comment) === `# ${actual}`) return undefined;

  const meant = Number.parseInt(node.text, 8);
  const effect = mode > 0o777 ? "which is past the largest mode, 0777" : permissions(mode);
  const isJson = context.typed.parsed.syntax === "json";
  const edits = isJson ? replace(node, String(meant)) : insertAt(node.from, "0");
  return {
    ...spanOf(node),
    place,
    why: `Decimal ${mode} is mode ${actual}`,
    message: `${mode} is decimal, so it stands for the mode ${actual} (${effect}); the mode 0${node.text} (${permissions(meant)}) is ${meant} in decimal.`,
    fixes: [{ label: "Make octal", edits }],
  };
}

export const decimalFileMode = defineRule({
  id: "decimal-file-mode",
  summary: "A file mode with no leading zero is decimal, and gives other permissions.",
  help: "Unlike chmod, Kubernetes reads 440 as a decimal number, which is the mode 0670. Write 0440, or in JSON its decimal value, 288.",
  severity: "warning",
  places: [{ is: ["number"], in: ["integer"], check }],
});
