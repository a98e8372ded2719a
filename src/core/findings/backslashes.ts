/** A drive at the start of a value, an argument or a word; `Q:\n` in running text is not one. */
const DRIVE = /(^"|=)([A-Za-z]:\\[^n]|[C-Ec-e]:\\n[a-z])| [C-E]:\\[^n]/;
const RELATIVE_PATH = /^"(\.{1,2}|%\w+%)\\\w\w/;

/** Whether the source of a double-quoted scalar is one line that holds a Windows path. */
export function isWindowsPath(source: string): boolean {
  if (/[\r\n]|\\n"$/.test(source)) return false;
  // Once the drive's own backslash is doubled, the author knows about escapes.
  return (DRIVE.test(source) || RELATIVE_PATH.test(source)) && !/[A-Za-z.%]:?\\\\/.test(source);
}

/** Doubles each backslash in a double-quoted scalar that does not escape a backslash or a quote. */
export function doubleLoneBackslashes(source: string): string {
  return source.replace(/\\([\\"])|\\/g, (all, escaped) => (escaped ? all : "\\\\"));
}
