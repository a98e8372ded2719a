/** What a line of pasted text is, by itself. */
export type LineKind =
  /** A key, a list item, a bracket or a document marker at the margin. */
  | "yaml"
  /** Blank, indented or a comment: it goes with the lines around it. */
  | "inner"
  /** Not YAML, but no more than a slip away from it, as `replicas 3` is. */
  | "doubtful"
  /** A prompt, a command, a tool's report or prose. */
  | "foreign"
  /** The first line of an error message. */
  | "error";

/** Enough to tell, which keeps the work small on lines of any length. */
const LINE_START = 500;

const KEY = /^(?:"[^"]*"|'[^']*'|\S+?) *:(?:\s|$)/;
const STRUCTURE = /^(?:-(?:\s|$)|---|\.\.\.\s*$|[{}\]]|\[(?:[\s"'{[]|$)|%(?:YAML|TAG) |[?:] )/;

const ERROR_START =
  /^(?:(?:[Ee]rror|ERROR|yaml|json): +[^\s"'|>]\S*\s+\S|for: "[^"]*": |v1\.[A-Z]\S*: |\.\w\S*: (?:expected|field) |- \S+: Invalid type|- at '|\[ERROR\]|[EF]\d{4} \d\d:|Unable to connect|The connection to the server)/;
/** These may follow a log's prefix. A quoted value holds them as data. */
const ERROR_WORDS =
  /^(?![^:]*: +["'])(?:.*?(?:Error from server|\bis invalid:|no matches for kind|(?<!^)\b[Ee]rror: \S)|(?:\* )?\S+: (?:(?:Invalid|Required|Unsupported|Duplicate) value|(?:Forbidden|Not found|Too long): ))/;

// No prompt is listed. These are the marks by which a line could be no slip in a manifest.
const OPENS_WITH_SYMBOL = /^[^\p{L}\p{N}\p{Pd}\p{Pi}\p{Cf}"'&!*_.<]/u;
const HAS_PICTOGRAM = /[\p{So}\p{Co}]/u;
const HAS_PROMPT_END =
  /\S+@\S.*[$%#>]|\s[$%>](?:\s|$)|\S[$#>](?:\s|$)|\S% \w|^[A-Z]:\\.*>|^\S+@\S+ /;
const COMMAND = /^(?:sudo|kubectl|k|oc|helm|kustomize|flux|cat|yq|git) +[^\s:]/;
const REPORT =
  /^(?:[a-z][\w.]*\/\S*[^\s:] [a-z-]+(?: \(.*\))?$|(?:Warning|WARNING): \S+ \S+ \S|[IW]\d{4} \d\d:)/;
const SENTENCE = /^\p{Lu}[^\s:]*(?: [^\s:]+){2,}:?$|^\p{Lu}\p{Ll}*[!,.]/u;

export const opensYaml = (line: string): boolean => {
  const start = line.trimStart().slice(0, LINE_START);
  return KEY.test(start) || STRUCTURE.test(start);
};

export const isErrorLine = (line: string): boolean => {
  const start = line.slice(0, LINE_START);
  return ERROR_START.test(start) || ERROR_WORDS.test(start);
};

export function kindOf(line: string): LineKind {
  const start = line.slice(0, LINE_START).trimEnd();
  // Powerline prompts start with a space, and draw with private characters.
  if (/^ \S.*\p{Co}/u.test(start) && !opensYaml(start)) return "foreign";
  if (/^(?:$|[\s#])/.test(start)) return "inner";
  if (isErrorLine(start)) return "error";
  if (REPORT.test(start)) return "foreign";
  if (opensYaml(start)) return /^\S+@\S+: .*[$#>](?:\s|$)/.test(start) ? "foreign" : "yaml";
  const code = start.replace(/ # .*/, "");
  const marks = [OPENS_WITH_SYMBOL, HAS_PICTOGRAM, HAS_PROMPT_END, SENTENCE];
  const isCommand = COMMAND.test(code) && !/:(?:\s|$)/.test(code);
  return isCommand || marks.some((mark) => mark.test(code)) ? "foreign" : "doubtful";
}
