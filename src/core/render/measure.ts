export interface Size {
  readonly bytes: number;
  readonly lines: number;
}

const encoder = new TextEncoder();
const scratch = new Uint8Array(1 << 16);

/** UTF-8 bytes and lines. A line break at the very end does not start another line. */
export function measure(text: string): Size {
  let bytes = 0;
  for (let from = 0; from < text.length;) {
    const { read, written } = encoder.encodeInto(text.slice(from), scratch);
    from += read;
    bytes += written;
  }
  let lines = 0;
  let lastLineStart = 0;
  for (const lineBreak = /\r\n?|\n/g; lineBreak.test(text); lines++) {
    lastLineStart = lineBreak.lastIndex;
  }
  return { bytes, lines: lastLineStart < text.length ? lines + 1 : lines };
}
