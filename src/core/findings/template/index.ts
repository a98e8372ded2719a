import { defineRule, type Rule } from "../rule.ts";

// These look at a rendering and not at a document, so their checks are in core/template/causes.

export const missingQuote = defineRule({
  id: "missing-quote",
  summary: "An action prints text with no quotes, and the output is read as YAML a second time.",
  help: "Quotes in a values file are gone once Helm has read it. Add | quote to the action, so that the rendered manifest has its own.",
  severity: "warning",
});

export const unquotedAction = defineRule({
  id: "unquoted-action",
  summary: "An action in a string field has no quotes, which today's value happens to survive.",
  help: "Another value, such as NO, 1.10 or 8080, would be read as a boolean or a number. Add | quote to the action.",
  severity: "note",
});

export const needlessQuote = defineRule({
  id: "needless-quote",
  summary: "An action quotes a value that has to be a number or a boolean.",
  help: "Quotes make text of whatever they hold. Leave out | quote, or the quotes around the action, in a field such as a port or a count.",
  severity: "warning",
});

export const missingB64enc = defineRule({
  id: "missing-b64enc",
  summary: "An action prints plain text into a field that holds base64.",
  help: "The data of a Secret is base64. Pass the value through b64enc, or put it under stringData.",
  severity: "warning",
});

export const missingToYaml = defineRule({
  id: "missing-to-yaml",
  summary: "An action prints a list or a map in Go's notation, which is not YAML.",
  help: "Go prints [a b] and map[a:b], which YAML reads as one piece of text. Pass the value through toYaml and nindent.",
  severity: "warning",
});

export const missingInt64 = defineRule({
  id: "missing-int64",
  summary: "A whole number of a million or more is printed into text in exponent form.",
  help: "Helm holds every number as a float, and prints 2500000 as 2.5e+06. Pass the value through int64 first.",
  severity: "warning",
});

export const actionIndent = defineRule({
  id: "action-indent",
  summary: "The lines that an action prints land at the wrong depth.",
  help: "indent also indents the first line, on top of the spaces before the action. Open the action with {{- and use nindent with the depth that the lines need.",
  severity: "warning",
});

export const defaultSwallows = defineRule({
  id: "default-swallows",
  summary: "default replaces a 0 or a false that the values set.",
  help: 'default takes 0, false and "" for not set. To fall back only when there is no value, test for that with kindIs "invalid".',
  severity: "warning",
});

export const spacedBraces = defineRule({
  id: "spaced-braces",
  summary: "An action's braces have spaces between them, so Helm prints it as it is.",
  help: "A YAML formatter takes {{ }} for two maps and spaces it out. Close the braces up again, and keep the formatter away from templates.",
  severity: "warning",
});

export const unsetValue = defineRule({
  id: "unset-value",
  summary: "An action prints a path that has no value, where the manifest needs one.",
  help: "Helm prints nothing for a path that no values file sets. Set it, check its spelling, or guard the action with default, required or with.",
  severity: "warning",
});

export const helmRefuses = defineRule({
  id: "helm-refuses",
  summary: "Helm stops here, and renders nothing of the chart.",
  help: "A template does not parse, a define or a subchart is missing, or an action fails on these values. The message has the cause.",
  severity: "error",
});

export const notRendered = defineRule({
  id: "not-rendered",
  summary: "The chart uses something that is not modelled, so it is not fully rendered or checked.",
  help: "Nothing is guessed. To check the whole chart, pipe the output of helm template into check.",
  severity: "warning",
});

export const differsOnInstall = defineRule({
  id: "differs-on-install",
  summary: "This depends on chance, the time or a cluster, or Helm checks more than is modelled.",
  help: "A random or time-dependent value is a placeholder. What an installation gets here is not checked.",
  severity: "note",
});

/** What rendering a Helm template finds. */
export const TEMPLATE_RULES = [
  missingQuote,
  unquotedAction,
  needlessQuote,
  missingB64enc,
  missingToYaml,
  missingInt64,
  actionIndent,
  defaultSwallows,
  spacedBraces,
  unsetValue,
  helmRefuses,
  notRendered,
  differsOnInstall,
] as const satisfies readonly Rule[];
