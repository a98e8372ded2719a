import { REFUSED, type Lesson } from "../lesson.ts";
import versionAlone from "./version.yaml?raw";
import text from "./numbers.yaml?raw";

export const numbers: Lesson = {
  id: "numbers",
  title: "Numbers that are not numbers",
  teaser: "A version, a padded id and a commit hash.",
  rules: ["number-as-string", "padded-integer", "decimal-file-mode"],
  steps: [
    {
      kind: "guess",
      text: versionAlone,
      reader: "go",
      line: 6,
      say: "Release 1.9 went well, and 1.10 is next. What does a Go `map[string]string` store for `version`?",
      about: { path: ["data", "version"] },
      choices: ['"1.10"', '"1.1"', '"1"', REFUSED],
      because:
        "It looks like a number, so it is read as one, and a number has no use for a last zero. You have just named a much older release.",
    },
    {
      kind: "guess",
      text,
      reader: "go",
      line: 7,
      say: "Branch offices have three-digit ids. What is stored for `branch`?",
      about: { path: ["data", "branch"] },
      choices: ['"010"', '"10"', '"8"', '"2"'],
      because:
        "A leading zero makes an integer octal. And look at the commit hash: digits around one `e` are a number too, here one too large for the 32 bits it is printed with.",
    },
    {
      kind: "fix",
      text,
      reader: "go",
      line: 6,
      say: "If you would never add two of them up, it is not a number. Make all three values arrive as they are written.",
      goals: [
        { path: ["data", "version"], meant: '"1.10"' },
        { path: ["data", "branch"], meant: '"010"' },
        { path: ["data", "commit"], meant: '"1234e56"' },
      ],
      hint: "Put each value in double quotes, or press Fix all.",
      praise: "Quote every version, id and hash, even while today's happens to be safe.",
    },
  ],
};
