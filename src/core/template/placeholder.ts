import { Failure } from "./failure.ts";

const PLACEHOLDER = /\$\{helm_\w+\}/;

/** An ordinary `${VAR}`, which the analyser neither judges nor fixes. */
export const placeholderFor = (name: string): string => `\${helm_${name}}`;

/** Stands for the output of an action that failed. */
export const UNRENDERED = placeholderFor("unrendered");

export const placeholderIn = (text: string): string | undefined => PLACEHOLDER.exec(text)?.[0];

export const withoutPlaceholders = (text: string): string => text.split(PLACEHOLDER).join(" ");

export class Undecidable extends Failure {
  constructor() {
    const message = "Not rendered: this decides on a random or time-dependent value.";
    super("not-modelled", "a decision on a placeholder", message);
  }
}

/** The text, for a use whose result no placeholder can stand for: a comparison, a number. */
export function known(text: string): string {
  if (placeholderIn(text)) throw new Undecidable();
  return text;
}
