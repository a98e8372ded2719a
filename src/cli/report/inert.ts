import { STANDARD_INPUT } from "../files/names.ts";

/** Controls, invisible and reordering characters, and the `##[` that CI runners obey mid-line. */
const ACTIVE =
  /[\0-\x1f\x7f-\xa0\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]|(?<=##(?:vso)?)\[/g;

/** The user's text as one line that no terminal or CI runner acts on. JSON stays the same JSON. */
export const inert = (text: string): string =>
  text.replace(
    ACTIVE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** A file's name for the start of a line, where GitHub would take `::` for a command. */
export function inertName(path: string): string {
  if (path === STANDARD_INPUT) return "<stdin>";
  return inert(/^\s*::/.test(path) ? `./${path}` : path);
}
