import type { Answers, Format, Reader } from "../core/index.ts";

/** What a link or a draft restores. */
export interface Scene {
  readonly text: string;
  readonly reader: Reader;
  readonly format: Format;
  readonly answers: Answers;
  /** The selected line, from 1. */
  readonly line: number;
}

export type View = Omit<Scene, "text">;

export const DEFAULT_VIEW: View = { reader: "go", format: "kyaml", answers: {}, line: 1 };
