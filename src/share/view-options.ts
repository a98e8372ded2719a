import { FORMATS, READERS, type Answer, type Answers } from "../core/index.ts";
import { DEFAULT_VIEW, type View } from "./snapshot.ts";

/** Each option with its leading `&`; defaults are left out. */
export function writeView({ reader, format, answers, line }: View): string {
  const given = Array.from(answers.at ?? [], ([offset, answer]) => `${offset}:${answer}`);
  if (answers.all) given.unshift(`all:${answers.all}`);
  return [
    reader === DEFAULT_VIEW.reader ? "" : `&as=${reader}`,
    format === DEFAULT_VIEW.format ? "" : `&to=${format}`,
    given.length === 0 ? "" : `&answers=${given.join(",")}`,
    line === DEFAULT_VIEW.line ? "" : `&line=${line}`,
  ].join("");
}

/** An option that is unknown or makes no sense gets its default, so that the text still opens. */
export function readView(given: ReadonlyMap<string, string>): View {
  const line = Number(given.get("line"));
  return {
    reader: READERS.find((reader) => reader === given.get("as")) ?? DEFAULT_VIEW.reader,
    format: FORMATS.find((format) => format === given.get("to")) ?? DEFAULT_VIEW.format,
    answers: readAnswers(given.get("answers") ?? ""),
    line: Number.isSafeInteger(line) && line > 0 ? line : DEFAULT_VIEW.line,
  };
}

function readAnswers(list: string): Answers {
  const at = new Map<number, Answer>();
  let all: Answer | undefined;
  for (const item of list.split(",")) {
    const [place = "", answer] = item.split(":");
    if (answer !== "text" && answer !== "value") continue;
    if (place === "all") all = answer;
    else if (/^\d+$/.test(place)) at.set(Number(place), answer);
  }
  return { ...(all && { all }), ...(at.size > 0 && { at }) };
}
