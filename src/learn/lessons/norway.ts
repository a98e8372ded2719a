import { REFUSED, type Lesson } from "../lesson.ts";
import text from "./norway.yaml?raw";

const norwayCode = { path: ["data", "norway"] };

export const norway: Lesson = {
  id: "norway",
  title: "The Norway problem",
  teaser: "Three country codes. One of them is not like the others.",
  rules: ["boolean-as-string"],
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
      line: 6,
      say: "Now the same file goes to a cluster, and Sweden has done nothing wrong. What does `kubectl apply` store for `sweden`?",
      about: { path: ["data", "sweden"] },
      choices: ['"SE"', '""', REFUSED],
      because:
        "For Norway, kubectl sends a boolean where a ConfigMap needs text. One such value sinks the whole object, and the message names neither its key nor its line.",
    },
    {
      kind: "look",
      text,
      reader: "yaml-1.2",
      line: 8,
      say: "Why did your editor not warn you? It follows YAML 1.2, where `NO` is only text, while Kubernetes keeps an older rule. The same line means different things to different readers.",
      compare: norwayCode.path,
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
