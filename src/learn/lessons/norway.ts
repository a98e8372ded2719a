import { REFUSED, type Lesson } from "../lesson.ts";
import text from "./norway.yaml?raw";

const norwayCode = { path: ["data", "norway"] };

export const norway: Lesson = {
  id: "norway",
  title: "The Norway problem",
  teaser: "Three country codes. One of them is not like the others.",
  steps: [
    {
      kind: "guess",
      text,
      reader: "go",
      line: 8,
      say: "A Go program loads this `data` into a `map[string]string`, with the YAML library that Kubernetes uses. What does it store for `norway`?",
      about: norwayCode,
      choices: ['"NO"', '"false"', '""', REFUSED],
      because:
        "Without quotes, YAML guesses a value's type from its spelling, and `NO` is one way to spell false. The library then turns that boolean back into text, with no error. The same goes for `yes`, `on`, `off`, `y` and `n`.",
    },
    {
      kind: "guess",
      text,
      reader: "apply",
      line: 8,
      say: "Now the same file goes to a cluster. What does `kubectl apply` store for `norway`?",
      about: norwayCode,
      choices: ['"NO"', '"false"', "false", REFUSED],
      because:
        "kubectl sends a boolean where a ConfigMap needs text, so nothing is created. Its message, under the middle pane, gives no line number.",
    },
    {
      kind: "fix",
      text,
      reader: "apply",
      line: 8,
      say: "Your turn. Edit the YAML below so that Norway keeps its country code.",
      goals: [{ ...norwayCode, meant: '"NO"' }],
      hint: 'A value in quotes is always text: `norway: "NO"`.',
      praise: "Quotes switch the guessing off, and now all five readers agree.",
    },
  ],
};
