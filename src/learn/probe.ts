import {
  type Finding,
  type Format,
  type Node,
  parseDocument,
  type Reader,
  READER_INFO,
  READERS,
  splitStream,
  type Stream,
} from "../core/index.ts";
import { ABSENT, REFUSED, type FixStep, type Goal, type Probe } from "./lesson.ts";

/** What is on the page, as the engine has read it. */
export interface Attempt {
  /** The template that the stream is the result of, if there is one. */
  readonly template?: string;
  /** Of the text or, for a template, of its result. */
  readonly stream: Stream;
  readonly findings: readonly Finding[];
  /** A template's values. */
  readonly values?: Stream;
}

/** What the reader stores there, as JSON; for one that prints, what it prints. */
export function probe(stream: Stream, { reader, path, keys }: Probe): string {
  const first = stream.documents.findIndex((_, index) => stream.analysis(index).status !== "empty");
  const decoded = first < 0 ? undefined : stream.decoded(first, reader);
  if (!decoded) return ABSENT;
  if ("error" in decoded || stream.verdict(first, reader).state === "refused") return REFUSED;
  let value: unknown = JSON.parse(decoded.json);
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return ABSENT;
    value = Reflect.get(value, step);
  }
  if (keys && typeof value === "object")
    return Object.keys(value ?? {})
      .sort()
      .join(", ");
  const isPrinted = READER_INFO[reader].verb === "prints" && typeof value === "string";
  return isPrinted ? String(value) : JSON.stringify(value);
}

/** Each reader's answer under its label, or under its tool's where all of that tool's agree. */
export function compareReaders(stream: Stream, path: Probe["path"]): [string, string][] {
  const answer = (reader: Reader): string => probe(stream, { reader, path });
  const answers = READERS.map((reader) => {
    const { tool, label, variant } = READER_INFO[reader];
    const variants = READERS.filter((other) => READER_INFO[other].tool === tool);
    const agree = variant && variants.every((other) => answer(other) === answer(reader));
    return [agree ? tool : label, answer(reader)] as const;
  });
  return [...new Map(answers)];
}

export function convertedBytes(stream: Stream, format: Format): number {
  const options = { format, reader: "go", answers: {} } as const;
  return new Blob(stream.documents.map((_, index) => stream.converted(index, options).text)).size;
}

function isInKyamlStyle(node: Node): boolean {
  if (node.kind === "alias") return false;
  if (node.kind === "scalar") return typeof node.value !== "string" || node.style === "double";
  const inside = node.kind === "list" ? node.items : node.pairs.map(({ value }) => value);
  return node.flow && inside.every(isInKyamlStyle);
}

const isKyaml = ({ text }: Stream): boolean =>
  splitStream(text).every(({ from, to, mode }) => {
    const { root } = parseDocument(text.slice(from, to), mode);
    return !root || isInKyamlStyle(root);
  });

export interface Progress {
  readonly goals: readonly (Goal & { readonly now: string })[];
  /** What is left once the goals are met. */
  readonly almost?: string;
  readonly solved: boolean;
}

function leftOver({ stream, findings, template }: Attempt, step: FixStep): string | undefined {
  // The template's own fault is for a later step.
  if (step.goals.every(({ inValues }) => inValues)) return undefined;
  if (findings.some(({ severity }) => severity !== "note"))
    return "see what is left under Findings";
  if (template !== undefined && !template.includes(".Values"))
    return "the value has to come from the Values";
  if (step.inKyaml && !isKyaml(stream))
    return "KYAML has its text in double quotes, and its maps in `{}`";
  return undefined;
}

/** The goals keep a deleted line from counting as a fix. */
export function progressOf(attempt: Attempt, step: FixStep): Progress {
  const goals = step.goals.map((goal) => {
    const inValues = goal.inValues && attempt.values;
    const now = inValues
      ? probe(inValues, { ...goal, reader: "go" })
      : probe(attempt.stream, { ...goal, reader: step.reader });
    return { ...goal, now };
  });
  const areMet = goals.every(({ meant, now }) => meant === now);
  const almost = areMet ? leftOver(attempt, step) : undefined;
  return { goals, almost, solved: areMet && almost === undefined };
}
