import { type Answer, createAnalyser } from "../../index.ts";
import { parseDocument, splitStream } from "../../parse/index.ts";
import { attachTypes } from "../../schema/index.ts";
import { isPreamble, renderDocument } from "../index.ts";
import type { Format } from "../types.ts";

export const noCustomTypes = () => undefined;

export const typedDocuments = (text: string) =>
  splitStream(text).map(({ from, to, mode }) =>
    attachTypes(parseDocument(text.slice(from, to), mode), noCustomTypes),
  );

/** Layout alone: every place keeps today's value. */
export function layOut(text: string, format: Format) {
  const documents = typedDocuments(text);
  const hasPreamble = documents[1]?.root && isPreamble(documents[0]!.parsed);
  const preamble = hasPreamble ? documents.shift()!.parsed.text : undefined;
  const firstWithContent = documents.findIndex(({ root }) => root);
  const texts = documents.map((typed, index) => {
    const position = {
      first: firstWithContent < 0 || index <= firstWithContent,
      last: index === documents.length - 1,
      preamble: index === 0 ? preamble : undefined,
    };
    return renderDocument(typed, new Map(), format, position).text;
  });
  return texts.join("");
}

/** The whole conversion, with every question given the same answer. */
export function convert(text: string, format: Format, all: Answer) {
  const stream = createAnalyser().read(text);
  const options = { format, reader: "go", answers: { all } } as const;
  return {
    output: stream.documents.map((_, at) => stream.converted(at, options).text).join(""),
    mismatches: () => stream.documents.flatMap((_, at) => stream.readBack(at, options).mismatches),
  };
}
