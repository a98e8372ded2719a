export function encodeBase64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (b) => String.fromCharCode(b)).join(""));
}

/** The readable text that digits of base64 stand for, whatever their padding. */
export function decodedText(base64: string): string | undefined {
  const digits = /^([A-Za-z\d+/]*)=*$/.exec(base64)?.[1];
  if (digits === undefined) return undefined;
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const text = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  return text === "" || /[\0-\x08\x0e-\x1f\x7f\ufffd]/.test(text) ? undefined : text;
}
