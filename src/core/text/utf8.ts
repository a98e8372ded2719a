const encoder = new TextEncoder();
const scratch = new Uint8Array(1 << 16);

/** How many bytes a text has in UTF-8. */
export function utf8Length(text: string): number {
  let bytes = 0;
  for (let from = 0; from < text.length;) {
    const { read, written } = encoder.encodeInto(text.slice(from), scratch);
    from += read;
    bytes += written;
  }
  return bytes;
}
