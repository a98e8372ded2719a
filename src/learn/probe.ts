import { READER_INFO, READERS, type Format, type Reader, type Stream } from "../core/index.ts";
import { ABSENT, REFUSED, type FixStep, type Goal, type Probe } from "./lesson.ts";

/** What the reader stores there, as JSON; for `helm`, what it prints. */
export function probe(stream: Stream, { reader, path, keys }: Probe): string {
  const first = stream.documents.findIndex((_, index) => stream.analysis(index).status !== "empty");
  const decoded = first < 0 ? undefined : stream.decoded(first, reader);
  if (!decoded) return ABSENT;
  if ("error" in decoded) return REFUSED;
  let value: unknown = JSON.parse(decoded.json);
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return ABSENT;
    value = Reflect.get(value, step);
  }
  if (keys && typeof value === "object")
    return Object.keys(value ?? {})
      .sort()
      .join(", ");
  return reader === "helm" && typeof value === "string" ? value : JSON.stringify(value);
}

export function compareReaders(stream: Stream, path: Probe["path"]): [Reader, string][] {
  return READERS.filter(
    (reader) => !READER_INFO[reader].builds && !READER_INFO[reader].deferred,
  ).map((reader) => [reader, probe(stream, { reader, path })]);
}

export function convertedBytes(stream: Stream, format: Format): number {
  const options = { format, reader: "go", answers: {} } as const;
  return new Blob(stream.documents.map((_, index) => stream.converted(index, options).text)).size;
}

export interface Progress {
  readonly goals: readonly (Goal & { readonly now: string })[];
  /** Errors and warnings. */
  readonly findings: number;
  readonly solved: boolean;
}

/** The goals keep a deleted line from counting as a fix. */
export function progressOf(stream: Stream, { reader, goals }: FixStep): Progress {
  const checked = goals.map((goal) => ({ ...goal, now: probe(stream, { ...goal, reader }) }));
  const findings = stream.documents
    .flatMap((_, index) => stream.analysis(index).findings)
    .filter(({ severity }) => severity !== "note").length;
  const solved = findings === 0 && checked.every(({ meant, now }) => meant === now);
  return { goals: checked, findings, solved };
}
