import type { Suspicion } from "./names.ts";

const SWITCH =
  /^(?:true|false|yes|no|on|off|null|none|~|read|write|(?:en|dis)abled|auto|required|optional)$/i;
const VARIABLE = /^\$?\$(?:\{[\w.:]+-?\}|\([\w.]+\)|[A-Z]+_[A-Z\d_]+|[A-Z]{3,})$/;
/** Where a secret store or a file has it, or what the reader is to put there. */
const REFERENCE =
  /^(?:op:\/\/|vault:|ref\+\w+:\/\/|<path:)\S|^(?:\$\(|`)(?:cat\b|<)|^<[A-Za-z _-]+>$|^\$[a-z]+(?:[._-][A-Za-z]+)+$/;
const PATH = /^\.{0,2}(?:\/[a-z][a-z._-]*){2,}\/?$/;

/** A name, a number, or a number with its unit. `hunter2` is none of these. */
const PLAIN_WORD =
  /^(?:[a-z]*(?:[A-Z][a-z]+)*(?:[A-Z]{2,4}s?)?|[A-Z]+|[a-z]{0,2}\d{1,5}[a-zA-Z]{0,2}|v\d(?:alpha|beta)\d|[a-z]\d{1,2}[a-z])$/;

/** Words as people write them in names, paths and prose. */
export function isPlainWords(value: string): boolean {
  if (value.length > 300) return false;
  const words = value.split(/[\s._/:,=@*-]+/);
  const isPlain = (word: string): boolean => word.length < 40 && PLAIN_WORD.test(word);
  // Among several words, one such as `k8sclient` or `oauth2` is a name too.
  return words.every(
    (word) => isPlain(word) || (words.length > 2 && /^[a-z]{0,12}\d[a-z]{0,12}$/.test(word)),
  );
}

/** A switch, a file's path, or something that is filled in later. */
export function revealsNothing(value: string): boolean {
  return (
    value.trim() === "" || [SWITCH, PATH, VARIABLE, REFERENCE].some((shape) => shape.test(value))
  );
}

/** Whether a value is secret, given what its name says. */
export function isSecretValue(suspicion: Suspicion, value: string): boolean {
  if (!suspicion || revealsNothing(value)) return false;
  return suspicion === "secret" || !isPlainWords(value);
}
