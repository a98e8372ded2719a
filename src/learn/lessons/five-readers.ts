import { REFUSED, type Lesson } from "../lesson.ts";
import date from "./five-readers-date.yaml?raw";
import empty from "./five-readers-null.yaml?raw";
import text from "./five-readers.yaml?raw";

const path = ["data", "maxRows"];

export const fiveReaders: Lesson = {
  id: "five-readers",
  title: "One file, five readers",
  teaser: "What a line means depends on who reads it.",
  rules: ["stored-otherwise", "other-tools", "kustomize"],
  steps: [
    {
      kind: "guess",
      text,
      reader: "helm",
      line: 6,
      say: "Suppose Helm is given this file as values. What does `{{ .Values.data.maxRows }}` print?",
      about: { path },
      choices: ["1000000", "1000000.0", "1e+06", REFUSED],
      because:
        "Helm holds every number as a float, and prints it in exponent form from a million up. Press each of the five cards below to see what that reader makes of the same line.",
    },
    {
      kind: "look",
      text: empty,
      reader: "create",
      line: 6,
      say: "With the value left out, even kubectl disagrees with itself. So “it worked for me” may only mean that you used another command.",
      compare: path,
    },
    {
      kind: "guess",
      text: date,
      reader: "kustomize",
      line: 6,
      say: "kubectl stores this date as it is written. What is stored for `since` if the file goes through Kustomize first?",
      about: { path: ["data", "since"] },
      choices: ['"2024-01-15"', '"2024-01-15T00:00:00Z"', REFUSED],
      because:
        "Kustomize has a newer YAML library, which reads dates and writes them back with a time. It keeps `NO` as text, though, so neither tool is the safe one.",
    },
    {
      kind: "fix",
      text,
      reader: "apply",
      line: 6,
      say: "Here is the million again. Write it so that all five readers agree.",
      goals: [{ path, meant: '"1000000"' }],
      hint: 'A ConfigMap holds only text: `maxRows: "1000000"`.',
      praise: "Five readers, one answer.",
    },
  ],
};
