import { ABSENT, REFUSED, type Lesson } from "../lesson.ts";
import text from "./vanishing-key.yaml?raw";

const path = ["data", "home"];

export const vanishingKey: Lesson = {
  id: "vanishing-key",
  title: "The key that vanishes",
  teaser: "And why a dry run misses it.",
  rules: ["null-as-string"],
  steps: [
    {
      kind: "guess",
      text,
      reader: "apply",
      line: 7,
      say: "To a shell, `~` is the home folder. What does `kubectl apply` store for `home`?",
      about: { path },
      choices: ['"~"', '""', ABSENT, REFUSED],
      because:
        "To YAML, `~` is null, and so are `null` and no value at all. `kubectl apply` takes null to mean “remove this key”: on an update, it deletes the live one.",
    },
    {
      kind: "look",
      text,
      reader: "apply",
      line: 7,
      say: "kubectl removes the key before it sends anything, so the server sees a flawless ConfigMap and `--dry-run=server` reports success. Its other verbs keep the key but empty it. No reader gives an error.",
      compare: path,
    },
    {
      kind: "fix",
      text,
      reader: "apply",
      line: 7,
      say: "Only the author can know whether a null was meant. Here it was not: make `home` hold the tilde.",
      goals: [{ path, meant: '"~"' }],
      hint: 'Write `home: "~"`.',
      praise: "In quotes, a tilde is only a tilde.",
    },
  ],
};
