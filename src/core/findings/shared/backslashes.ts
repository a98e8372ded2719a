/** The starts of a Windows path. `Q:\n` in running text is not one. */
const PATH_STARTS = [
  /(^"|=)[A-Za-z]:\\[^nrt]/,
  /(^"|[=;])[C-Ec-e]:\\([^n]|n[a-z])/,
  /(^"|=)[A-Z]:\\[rt][a-z]/,
  /^"(\.{1,2}|%\w+%)\\\w\w/,
];
const NETWORK_PATH = /^"\\\\[\w.-]+\\\w/;

/** Whether the source of a double-quoted scalar is one line that holds a Windows path. */
function isWindowsPath(source: string): boolean {
  if (source.length > 4096 || /[\r\n]|\\n"$/.test(source)) return false;
  if (NETWORK_PATH.test(source)) return true;
  // Once the path's first backslash is doubled, the author knows about escapes.
  return PATH_STARTS.some((start) => start.test(source)) && !/[A-Za-z.%]:?\\\\/.test(source);
}

/** Whether a double-quoted scalar holds a path, or a bell, backspace, form feed or vertical tab. */
export function hasUnmeantEscape(source: string): boolean {
  if (source.length > 4096 || /[\r\n]/.test(source)) return false;
  return isWindowsPath(source) || /\\[abfv][A-Za-z]/.test(source.replaceAll("\\\\", ""));
}

/** `"logs\today.txt"` is a path, and `"name\tfile.csv"` is two columns; the text cannot tell which. */
export const mayBeRelativePath = (source: string): boolean =>
  source.length <= 4096 &&
  /^"[\w.-]+(\\[\w.-]+)+"$/.test(source) &&
  /\\[^n].*\.\w{2,4}"$/.test(source);

/**
 * Doubles the backslashes of a double-quoted scalar that are meant as text: in a path every lone
 * one, and elsewhere those that start no everyday escape.
 */
export function doubleLoneBackslashes(source: string): string {
  const inner = source.slice(1, -1);
  const isPath = isWindowsPath(source) || /^[\w.-]+(\\[\w.-]+)+\\?$/.test(inner.slice(0, 4096));
  const backslash = isPath ? /\\([\\"])|\\/g : /\\([\\"nrt]|x[\da-fA-F]{2}|u[\da-fA-F]{4})|\\/g;
  const doubled = inner.replace(backslash, (all, escape) => (escape ? all : "\\\\"));
  return `"${NETWORK_PATH.test(source) ? "\\\\" : ""}${doubled}"`;
}
