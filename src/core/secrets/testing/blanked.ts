import { applyEdits } from "../../text/span.ts";
import { findSecrets } from "../index.ts";

/** The text with a mark in place of each secret. */
export const marked = (text: string) =>
  applyEdits(
    text,
    findSecrets(text).map((secret) => ({ ...secret, insert: "█" })),
  );

const prefixed = (text: string, prefix: string) => text.replace(/^(?=.)/gm, prefix);

/** Where else any text may stand. */
export const SETTINGS: Record<string, (text: string) => string> = {
  "as written": (text) => text,
  "with CRLF and a byte order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "after a syntax error": (text) => `broken: @\n${text}`,
  "after an open bracket": (text) => `broken: [\n${text}`,
  "commented out": (text) => prefixed(text, "# "),
  "in a block scalar": (text) => `file: |\n${prefixed(text, "    ")}`,
  "in a JSON string": (text) => JSON.stringify({ file: text }),
};
