import type { TypedDocument } from "../schema/index.ts";
import { scalarOf } from "./json.ts";
import { READER_RECORDS } from "./list.ts";
import { survey } from "./survey.ts";
import type { Reader, ReaderInput, ReaderRecord, Reading, Readings } from "./types.ts";

/** Has a getter for each reader, which reads when it is first asked. */
class LazyReadings {
  readonly #input: ReaderInput;
  readonly #known: (Reading | undefined)[] = [];

  constructor(input: ReaderInput) {
    this.#input = input;
  }

  static {
    for (const [index, { name, read, code }] of READER_RECORDS.entries()) {
      Object.defineProperty(this.prototype, name, {
        get(this: LazyReadings): Reading {
          // What a reader says while its code is missing is not its answer.
          if (code?.isMissing) return read(this.#input);
          return (this.#known[index] ??= read(this.#input));
        },
      });
    }
  }
}

export function readerInput(typed: TypedDocument, literal: boolean): ReaderInput {
  const { root } = typed;
  // Every reader skips a document that is only `null`, like an empty one.
  return {
    typed,
    survey: root && scalarOf(root) !== null ? survey(root, typed, literal) : undefined,
  };
}

/** What each reader does with one document. With `literal`, even a placeholder has to fit. */
export const readAll = (typed: TypedDocument, literal = false): Readings =>
  new LazyReadings(readerInput(typed, literal)) as unknown as Readings;

const codeOf = (reader: Reader): ReaderRecord["code"] =>
  READER_RECORDS.find(({ name }) => name === reader)?.code;

/** Whether the reader's code is still missing, so that it has no answer yet. */
export const loadsLater = (reader: Reader): boolean => codeOf(reader)?.isMissing ?? false;

export const loadReader = (reader: Reader): Promise<unknown> | undefined => codeOf(reader)?.load();

const likelyByRole = new Map<string, readonly Reader[]>();

/** The readers that really read a document, and so decide how grave a finding is. */
export function likelyReaders({ role, file }: TypedDocument): readonly Reader[] {
  const isListed = file?.listedAs === "resource";
  let likely = likelyByRole.get(`${role} ${isListed}`);
  if (!likely) {
    const apt = READER_RECORDS.filter(({ roles, deferred }) => roles.includes(role) && !deferred);
    const isBuilt =
      apt.some(({ builds }) => builds) && (isListed || apt.every(({ builds }) => builds));
    likely = apt.filter(({ builds = false }) => builds === isBuilt).map(({ name }) => name);
    likelyByRole.set(`${role} ${isListed}`, likely);
  }
  return likely;
}
