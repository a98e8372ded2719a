import { REFUSED, type Lesson } from "../lesson.ts";
import rendered from "./helm-rendered.yaml?raw";
import values from "./helm-values.yaml?raw";

const country = { path: ["data", "country"] };

export const helmTwice: Lesson = {
  id: "helm",
  title: "Helm reads it twice",
  teaser: "“But I quoted it!”",
  rules: ["helm-number", "template"],
  steps: [
    {
      kind: "guess",
      text: values,
      reader: "helm",
      line: 3,
      say: "You know about Norway, so you quoted it in your values. What exactly does `{{ .Values.country }}` print?",
      about: { path: ["country"] },
      choices: ['"NO"', "NO", "false"],
      because:
        "The quotes did their job on the first reading, and were used up by it. A template prints only the text that was inside them.",
    },
    {
      kind: "guess",
      text: rendered,
      reader: "apply",
      line: 7,
      say: "This is what `helm template` makes of it, and now it is read as YAML a second time. What does `kubectl apply` store for `country`?",
      about: country,
      choices: ['"NO"', '"false"', REFUSED],
      because:
        "The second reading sees a bare `NO` and knows nothing of your values file. These quotes have to come from the template.",
    },
    {
      kind: "fix",
      text: rendered,
      reader: "apply",
      line: 7,
      say: "In a chart, you write `{{ .Values.country | quote }}`. Edit this output into what that would print.",
      goals: [{ ...country, meant: '"NO"' }],
      hint: "`quote` puts double quotes around the value.",
      praise: "Two readings need two pairs of quotes: one in the values, one from `| quote`.",
    },
  ],
};
