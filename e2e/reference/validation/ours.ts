import { parseDocument } from "../../../src/core/parse/index.ts";
import { readAll } from "../../../src/core/readers/index.ts";
import {
  attachTypes,
  type CustomTypeLookup,
  customTypesIn,
  lookupIn,
} from "../../../src/core/schema/index.ts";
import { loadPatterns, validate } from "../../../src/core/validation/index.ts";
import type { Answer, Manifest } from "./server.ts";

await loadPatterns();

const parsed = (manifest: Manifest): ReturnType<typeof parseDocument> =>
  parseDocument(JSON.stringify(manifest), "json");

export const typesOf = (crds: readonly Manifest[]): CustomTypeLookup =>
  lookupIn(crds.flatMap((crd) => customTypesIn(parsed(crd))));

export interface OurAnswer extends Answer {
  readonly unchecked: readonly string[];
}

export function ourAnswer(manifest: Manifest, lookup: CustomTypeLookup): OurAnswer {
  const typed = attachTypes(parsed(manifest), lookup);
  const { faults, unchecked } = validate(typed);
  const invalid = [
    ...new Set(faults.flatMap(({ severity, message }) => (severity === "error" ? message : []))),
  ];
  return {
    refused: readAll(typed).create.refusal,
    invalid: invalid.length > 0 ? invalid : undefined,
    unchecked,
  };
}

export const refuses = ({ invalid, refused }: Answer): boolean =>
  invalid !== undefined || refused !== undefined;

/** `spec.replicas: Invalid value`: which field a cause blames, and for what. */
export const gist = (cause: string): string =>
  /^.*?: (Required value|Invalid value|Unsupported value|Duplicate value|Forbidden|Not found|Too long|Too many)/s.exec(
    cause,
  )?.[0] ?? cause;
