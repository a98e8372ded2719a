import { applyEdits, createAnalyser, shift, type Answers } from "../index.ts";

export const read = (text: string) => createAnalyser().read(text);

/** Every finding of a text, with offsets and lines (from 1) in the whole of it. */
export function findingsIn(text: string) {
  const stream = read(text);
  return stream.documents.flatMap(({ from, line }, index) =>
    stream.analysis(index).findings.map((finding) => ({
      ...shift(finding, from),
      line: line + finding.line + 1,
      start: from,
    })),
  );
}

export const faultsIn = (text: string) =>
  findingsIn(text).filter(({ severity }) => severity !== "note");

export const rulesIn = (text: string) => findingsIn(text).map(({ rule }) => rule);

export const fixed = (text: string, answers: Answers = {}) =>
  applyEdits(text, read(text).fixAll(answers));

/** The short manifests of these tests leave out most of what the server requires. */
export const writtenFaultsIn = (text: string) =>
  faultsIn(text).filter(({ rule }) => !/^missing-field$/.test(rule));

/** A user who takes the first fix on offer, or answers "text", until nothing more is offered. */
export function withFirstFixes(text: string, rounds = 20): string {
  for (const { fixes, question, start } of rounds > 0 ? findingsIn(text) : []) {
    const fix = fixes[0] ?? (question?.askedAlone ? undefined : question?.choices.text.fix);
    const edits = fix?.edits.map((edit) => shift(edit, start));
    if (edits) return withFirstFixes(applyEdits(text, edits), rounds - 1);
  }
  return text;
}

export const manifest = (kind: string, body: string, apiVersion = "v1") =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: case\n${body}\n`;

export const indented = (text: string, by: number) => text.replace(/^(?=.)/gm, " ".repeat(by));
export const configMap = (data: string) => manifest("ConfigMap", `data:\n${indented(data, 2)}`);
export const secret = (data: string) => manifest("Secret", `data:\n${indented(data, 2)}`);
export const pod = (spec: string) => manifest("Pod", `spec:\n${indented(spec, 2)}`);
export const container = (fields: string) =>
  pod(`containers:\n  - name: main\n${indented(fields, 4)}`);
export const values = (text: string) => `app:\n${indented(text, 2)}\n`;
export const bare = (text: string) => `${text}\n`;
