import { REFUSED, type Lesson } from "../lesson.ts";
import text from "./invalid.yaml?raw";

const policy = { path: ["spec", "containers", 0, "imagePullPolicy"] };

export const invalid: Lesson = {
  id: "invalid",
  title: "Good YAML, bad object",
  teaser: "The server has rules of its own.",
  rules: [
    "invalid-value",
    "missing-field",
    "unknown-field",
    "field-case",
    "list-key",
    "refused-object",
    "unknown-kind",
    "removed-api",
    "newer-cluster",
    "not-in-catalogue",
    "not-base64",
    "milli-bytes",
  ],
  steps: [
    {
      kind: "guess",
      text,
      reader: "apply",
      line: 9,
      say: "No trap of YAML's here: every value is text, and is read as written. What does `kubectl apply` store for `imagePullPolicy`?",
      about: policy,
      choices: ['"always"', '"Always"', REFUSED],
      because:
        "The server checks each object against its kind: field names, required fields, allowed values, the form of a name. Letter case counts, and one fault sinks the whole object.",
    },
    {
      kind: "fix",
      text,
      reader: "apply",
      line: 9,
      say: "The name is at fault too. Mend both.",
      goals: [{ ...policy, meant: '"Always"' }],
      hint: "Write `Always`, and a dash in place of the underscore.",
      praise: "No format saves you from these, not even KYAML. Only a check does.",
    },
  ],
};
