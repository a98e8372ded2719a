/** The starts of a Windows path. `Q:\n` in running text is not one. */
const PATH_STARTS = [
  /(^"|=)[A-Za-z]:\\[^n]/,
  /(^"|[= ])[C-Ec-e]:\\([^n]|n[a-z])/,
  /^"(\.{1,2}|%\w+%)\\\w\w/,
];
const NETWORK_PATH = /^"\\\\[\w.-]+\\\w/;
const RELATIVE_FILE = /^"[\w.-]+(\\[\w.-]+)+"$/;

/** Whether the source of a double-quoted scalar is one line that holds a Windows path. */
export function isWindowsPath(source: string): boolean {
  if (source.length > 4096 || /[\r\n]|\\n"$/.test(source)) return false;
  if (NETWORK_PATH.test(source)) return true;
  if (RELATIVE_FILE.test(source) && /\\[^n].*\.\w{2,4}"$/.test(source)) return true;
  // Once the path's first backslash is doubled, the author knows about escapes.
  return PATH_STARTS.some((start) => start.test(source)) && !/[A-Za-z.%]:?\\\\/.test(source);
}

/** Doubles each backslash in a double-quoted scalar that does not escape a backslash or a quote. */
export function doubleLoneBackslashes(source: string): string {
  const doubled = source.replace(/\\([\\"])|\\/g, (all, escaped) => (escaped ? all : "\\\\"));
  return NETWORK_PATH.test(source) ? `"\\\\${doubled.slice(1)}` : doubled;
}
