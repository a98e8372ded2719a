import type { Lesson } from "./lesson.ts";
import { fiveReaders } from "./lessons/five-readers.ts";
import { helmTwice } from "./lessons/helm-twice.ts";
import { invalid } from "./lessons/invalid.ts";
import { keys } from "./lessons/keys.ts";
import { kyaml } from "./lessons/kyaml.ts";
import { norway } from "./lessons/norway.ts";
import { numbers } from "./lessons/numbers.ts";
import { vanishingKey } from "./lessons/vanishing-key.ts";
import { whenNotToQuote } from "./lessons/when-not-to-quote.ts";

export const LESSONS: readonly Lesson[] = [
  norway,
  numbers,
  vanishingKey,
  fiveReaders,
  keys,
  helmTwice,
  whenNotToQuote,
  invalid,
  kyaml,
];

/** What the value table opens on. */
export const CLASSIC_VALUES: readonly string[] =
  "NO no Yes OFF y n on true 010 1.0 null ~ hello".split(" ");
