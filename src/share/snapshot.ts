import type { Answers, Format, Reader } from "../core/index.ts";

/** All that the user can type. */
export interface Inputs {
  readonly text: string;
  /** A template's values. Absent and empty mean the same. */
  readonly values?: string;
  /** A template's `define` blocks. Absent and empty mean the same. */
  readonly helpers?: string;
}

export const TEMPLATE_INPUTS = ["values", "helpers"] as const;
export const INPUTS = ["text", ...TEMPLATE_INPUTS] as const;

export type InputName = keyof Inputs;

export type ByInput<T> = Readonly<Record<InputName, T>>;

export const byInput = <T>(make: (input: InputName) => T): ByInput<T> => ({
  text: make("text"),
  values: make("values"),
  helpers: make("helpers"),
});

export interface View {
  readonly reader: Reader;
  readonly format: Format;
  readonly answers: Answers;
  /** The selected line, from 1. */
  readonly line: number;
}

/** What a link or a draft restores. */
export interface Snapshot extends Inputs, View {}

export const DEFAULT_VIEW: View = { reader: "go", format: "kyaml", answers: {}, line: 1 };

export const sameInputs = (one: Inputs, other: Inputs): boolean =>
  INPUTS.every((name) => (one[name] ?? "") === (other[name] ?? ""));
