/** The text that a quoted scalar stands for, and where each of its characters was written. */
export interface Unquoted {
  readonly text: string;
  readonly sourceOffset: (offset: number) => number;
}

const IN_DOUBLE = /\\(?:\r\n?|\n)[ \t]*|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|\\.|[\r\n]\s*/g;
const IN_SINGLE = /''|[\r\n]\s*/g;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

function meaningOf(written: string): string {
  if (written === "''") return "'";
  if (!written.startsWith("\\")) return /\n.*\n/s.test(written) ? "\n" : " ";
  if (/^\\[\r\n]/.test(written)) return "";
  if (written.length > 2) return String.fromCharCode(Number.parseInt(written.slice(2), 16));
  return ESCAPED[written.charAt(1)] ?? written.charAt(1);
}

/** The parser gives this text too, but not the way back that blanking a part of it needs. */
export function unquote(source: string, quote: string | undefined): Unquoted {
  const special = quote === '"' ? IN_DOUBLE : IN_SINGLE;
  if (!quote || source.search(special) < 0) return { text: source, sourceOffset: (at) => at };
  const offsets = new Int32Array(source.length + 1);
  let length = 0;
  let read = 0;
  const text = source.replace(special, (written: string, index: number) => {
    while (read < index) offsets[length++] = read++;
    const meaning = meaningOf(written);
    if (meaning) offsets[length++] = index;
    read += written.length;
    return meaning;
  });
  while (read <= source.length) offsets[length++] = read++;
  return { text, sourceOffset: (at) => offsets[at] ?? source.length };
}
