import { REFUSED, type Lesson } from "../lesson.ts";
import damaged from "./kyaml-damaged.yaml?raw";
import unquoted from "./kyaml-unquoted.yaml?raw";
import block from "./norway.yaml?raw";

const norway = { path: ["data", "norway"] };

export const kyaml: Lesson = {
  id: "kyaml",
  title: "KYAML",
  teaser: "Its rules, its cost, its limits, and how a team adopts it.",
  rules: [
    "indentation",
    "misplaced-field",
    "stray-dash",
    "swallowed-item",
    "ignored-text",
    "tab",
    "syntax",
    "collection-as-string",
    "swallowed-by-tag",
    "swallowed-by-anchor",
    "cut-by-comment",
    "special-character",
    "colon-in-text",
    "missing-space",
    "missing-separator",
    "unknown-anchor",
    "backslash",
    "curly-quotes",
    "invisible-character",
    "folded-script",
    "trailing-space",
  ],
  steps: [
    {
      kind: "look",
      text: block,
      reader: "go",
      format: "kyaml",
      line: 8,
      say: "KYAML, in the Converted pane, is YAML with the guessing left out: text is always in double quotes, maps in `{}` and lists in `[]`, so indents carry no meaning. Unlike JSON it has comments and trailing commas, and any YAML parser reads it. The price is some bytes.",
      sizes: true,
    },
    {
      kind: "look",
      text: damaged,
      reader: "go",
      format: "kyaml",
      line: 7,
      say: "Here a program has already read Norway and written it out again. No converter can tell that this was once `NO`, and there is no finding. So convert the files that people wrote, not what `kubectl get -o kyaml` gives back.",
    },
    {
      kind: "guess",
      text: unquoted,
      reader: "go",
      line: 10,
      say: "Someone edits a KYAML file by hand and leaves out a pair of quotes. What does a Go `map[string]string` store for `norway`?",
      about: norway,
      choices: ['"NO"', '"false"', REFUSED],
      because:
        "KYAML is a way of writing, not a stricter parser. The same YAML library reads it, so a dropped quote brings the guessing straight back.",
    },
    {
      kind: "fix",
      text: unquoted,
      reader: "go",
      line: 10,
      say: "Make it KYAML again.",
      goals: [{ ...norway, meant: '"NO"' }],
      inKyaml: true,
      hint: 'Write `norway: "NO",` with its comma.',
      praise: "Only a check in CI keeps it that way.",
    },
    {
      kind: "look",
      text: block,
      reader: "go",
      format: "kyaml",
      line: 8,
      say: "A team adopts it in four steps. First read it (`kubectl get -o kyaml`), then convert your sources (`kyaml-playground fmt --write .`), then gate on it in CI (`kyaml-playground fmt --check .`). Last, generate it: have your tools write KYAML, so that no one has to remember the quotes.",
    },
  ],
};
