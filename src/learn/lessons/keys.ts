import { REFUSED, type Lesson } from "../lesson.ts";
import merge from "./keys-merge.yaml?raw";
import text from "./keys.yaml?raw";

const tier = { path: ["data", "tier"] };

export const keys: Lesson = {
  id: "keys",
  title: "Keys, duplicates and merges",
  teaser: "Three ways to lose a line with no error.",
  rules: ["renamed-key", "colliding-keys", "duplicate-key", "merge-overrides"],
  steps: [
    {
      kind: "guess",
      text,
      reader: "apply",
      line: 6,
      say: "Two keys go in, `y` and `on`. Which keys does `data` have after `kubectl apply`?",
      about: { path: ["data"], keys: true },
      choices: ["on, y", "on, true", "true", REFUSED],
      because:
        "Keys have their types guessed too, and both of these are the boolean true. That makes them duplicates, and of duplicates the last one wins, with no error.",
    },
    {
      kind: "fix",
      text,
      reader: "apply",
      line: 6,
      say: "Get both keys through under their own names.",
      goals: [
        { path: ["data", "y"], meant: '"confirm"' },
        { path: ["data", "on"], meant: '"enable"' },
      ],
      hint: 'Keys can be quoted just like values: `"y": confirm`.',
      praise: "Two keys in, two keys stored.",
    },
    {
      kind: "guess",
      text: merge,
      reader: "apply",
      line: 9,
      say: "`<<` copies in the keys of another map, here defaults with `tier: staging`, and stands last. What is stored for `tier` under `data`?",
      about: tier,
      choices: ['"production"', '"staging"', REFUSED],
      because:
        "In most YAML tools, a key that you wrote beats a merged one wherever it stands. Kubernetes goes from top to bottom, so a late `<<` overrides the keys above it.",
    },
    {
      kind: "fix",
      text: merge,
      reader: "apply",
      line: 10,
      say: "Keep the defaults, but let production win.",
      goals: [
        { ...tier, meant: '"production"' },
        { path: ["data", "team"], meant: '"shop"' },
      ],
      hint: "Move the `<<` line above `tier: production`.",
      praise: "With `<<` first, the keys below it override the defaults.",
    },
  ],
};
