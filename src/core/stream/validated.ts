import { READER_INFO } from "../readers/index.ts";
import { REFUSED_PART } from "../readers/kubectl/fragment.ts";
import { listed } from "../readers/kubectl/messages.ts";
import { refused } from "../readers/outcomes.ts";
import type { Reader, Reading } from "../readers/types.ts";
import type { TypedDocument } from "../schema/types.ts";
import { validate } from "../validation/index.ts";

/** Adds what the server's validation says to the reading of a reader that sends it the document. */
export function withValidation(typed: TypedDocument, reader: Reader, reading: Reading): Reading {
  const { reachesServer, variant } = READER_INFO[reader];
  if (!reachesServer || !typed.root || reading.notApplicable !== undefined) return reading;
  const validation = validate(typed);
  const unchecked = [...new Set([...reading.unchecked, ...validation.unchecked])];
  const faults = validation.faults.filter(({ severity }) => severity !== "note");
  const ofObject = validation.refusals[variant ?? "apply"];
  const refusal =
    typed.role === "manifest" || faults.length === 0
      ? ofObject
      : [REFUSED_PART, ...listed(faults, ({ message }) => message)].join("\n* ");
  if (refusal === undefined) return { ...reading, unchecked };

  const outcomes = new Map(reading.outcomes);
  for (const { place } of faults) if (!outcomes.has(place)) outcomes.set(place, refused("invalid"));
  const invalid = reading.refusal === undefined;
  return { ...reading, outcomes, unchecked, invalid, refusal: reading.refusal ?? refusal };
}
