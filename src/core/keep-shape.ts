const SMALL_TEXT = 4000;
const latest = new Map<unknown, object>();

/**
 * Keeps alive the latest object of each class that worked on a small text. V8 throws away the
 * optimised code of a class once a full collection finds no object of it, and parsers and writers
 * live for one document only, so every pause would otherwise make the next edit several times slower.
 */
export function keepShape<T extends object>(object: T, text: string): T {
  if (text.length <= SMALL_TEXT) latest.set(object.constructor, object);
  return object;
}
