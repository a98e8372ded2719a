import { validation } from "#later/validation";
import type { TypedDocument } from "../schema/types.ts";
import type { Validation } from "./types.ts";

export { arePatternsLoaded, loadPatterns } from "./patterns.ts";
export type * from "./types.ts";

const NOT_LOADED: Validation = {
  faults: [],
  refusals: {},
  unchecked: ["validation"],
  choices: new Map(),
};

/** What the API server's validation makes of a document that is created. */
export const validate = (typed: TypedDocument): Validation =>
  validation.value?.validate(typed) ?? NOT_LOADED;

/** Whether the document is to be read again once `loadPatterns` has finished. */
export const awaitsPatterns = (typed: TypedDocument): boolean =>
  validation.value?.awaitsPatterns(typed) ?? false;
