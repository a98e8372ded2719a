/**
 * A text in one piece of its own. A slice keeps alive the whole text that it was cut from, and a
 * concatenation keeps every one of its parts, for the garbage collector to visit again and again.
 */
export const ownCopy = (text: string): string => structuredClone(text);
