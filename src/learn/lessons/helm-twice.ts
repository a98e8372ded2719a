import { REFUSED, type Lesson } from "../lesson.ts";
import text from "./helm-template.tpl?raw";
import bare from "./helm-values.yaml?raw";

const quoted = bare.replace("NO", '"NO"');
const country = { path: ["data", "country"] };

export const helmTwice: Lesson = {
  id: "helm",
  title: "Helm reads it twice",
  teaser: "“But I quoted it!”",
  rules: [
    "helm-number",
    "helm-3",
    "template",
    "missing-quote",
    "unquoted-action",
    "missing-b64enc",
    "missing-to-yaml",
    "missing-int64",
    "action-indent",
    "default-swallows",
    "spaced-braces",
    "unset-value",
    "helm-refuses",
    "lost-quotes",
  ],
  steps: [
    {
      kind: "fix",
      text,
      values: bare,
      reader: "apply",
      line: 6,
      say: "This template prints `country` from the Values below it. You know about Norway, so make the values hold the text `NO`.",
      goals: [{ path: ["country"], meant: '"NO"', inValues: true }],
      hint: 'In Values, write `country: "NO"`.',
      praise: "The values are right. But look at what kubectl says.",
    },
    {
      kind: "guess",
      text,
      values: quoted,
      reader: "go",
      line: 6,
      say: "The value is in quotes, Helm renders the template, and a Go program reads the result. What does it store for `country`?",
      about: country,
      choices: ['"NO"', '"false"', REFUSED],
      because:
        "The quotes were used up when Helm read the values. The template prints a bare `NO`, and that is read as YAML a second time. Rendered text shows it.",
    },
    {
      kind: "fix",
      text,
      values: quoted,
      reader: "apply",
      line: 6,
      say: "The second pair of quotes has to come from the template. Mend it.",
      goals: [{ ...country, meant: '"NO"' }],
      hint: "Write `{{ .Values.country | quote }}`.",
      praise: "Two readings need two pairs of quotes: one in the values, one from `| quote`.",
    },
  ],
};
