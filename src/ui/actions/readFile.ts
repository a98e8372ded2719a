import { LIMITS } from "../../core/index.ts";

const TOO_LARGE = `is over the limit of ${LIMITS.textBytes / 2 ** 20} MB of text`;

/** Why decoded bytes are no text to open. One stray NUL is left for the findings to point at. */
export function whyNotText(text: string): string | undefined {
  const start = text.slice(0, 1024);
  if (/^(?:[^\0]\0){2}|^(?:\0[^\0]){2}/.test(start)) {
    return "is UTF-16 with no byte order mark, which Kubernetes cannot read: save it as UTF-8";
  }
  const unreadable = start.match(/[\0-\x08\ufffd]/g)?.length ?? 0;
  return start.includes("\0") && unreadable > 3 ? "is not a text file" : undefined;
}

/** A file's text. Rejects with a sentence that names the file and what is wrong with it. */
export function readFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (why: string): void => reject(new Error(`${file.name} ${why}.`));
    // The limit counts UTF-8, and the same text may take twice the bytes in UTF-16.
    if (file.size > 2 * LIMITS.textBytes + 2) return refuse(TOO_LARGE);
    const reader = new FileReader();
    reader.onload = () => {
      const text = reader.result as string;
      const why = whyNotText(text) ?? (new Blob([text]).size > LIMITS.textBytes && TOO_LARGE);
      if (why) refuse(why);
      else resolve(text);
    };
    reader.onerror = () => refuse("could not be read");
    reader.readAsText(file);
  });
}
