/** The text that a value stands for, if it is the base64 of printable ASCII. */
export function decodedText(value: string): string | undefined {
  const digits = value.replace(/\s/g, "");
  if (digits.length % 4 !== 0 || !/^[A-Za-z\d+/]{6,}={0,2}$/.test(digits)) return undefined;
  const decoded = atob(digits);
  return /^[ -~\t\r\n]+$/.test(decoded) ? decoded : undefined;
}
