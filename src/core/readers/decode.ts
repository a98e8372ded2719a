import type { Place, TypedDocument } from "../schema/index.ts";
import { notValues } from "./helm.ts";
import { nameOf, scalarJson, scalarOf, writeJson } from "./json.ts";
import { headerErrors, validationError } from "./kubectl/client-checks.ts";
import { parsingError } from "./kubectl/messages.ts";
import { refuseNonJson } from "./outcomes.ts";
import { contentRoot } from "./read-all.ts";
import { survey } from "./survey.ts";
import type { Decoded, Reader, Reading, Readings } from "./types.ts";

/** A null that the server takes as "not set", or that `apply` never sends. */
function isUnset(place: Place, reader: Reader): boolean {
  if (reader === "go" || reader === "helm" || !place.entry || scalarOf(place) !== null)
    return false;
  const isDeclared = place.parent?.type.fields?.has(nameOf(place)) ?? false;
  return reader === "apply" || (isDeclared && !place.type.nullable);
}

function storedJson(root: Place, reader: Reader, { outcomes, keptAs }: Reading): string {
  return writeJson(root, (place) => {
    const outcome = outcomes.get(place);
    if (outcome ? outcome.kind === "dropped" : isUnset(place, reader)) return null;
    const stored = outcome?.stored ?? (place.node.kind === "scalar" ? keptAs(place) : undefined);
    return reader === "helm" && stored !== undefined ? JSON.stringify(stored) : stored;
  });
}

function notJson(root: Place): string | undefined {
  const cause = refuseNonJson(survey(root).suspects, new Map());
  return cause && parsingError(cause);
}

/** One document as a reader stores it; `json` is kubectl's reading before any schema. */
export function decode(
  typed: TypedDocument,
  readings: Readings,
  as: Reader | "json",
): Decoded | undefined {
  const reading = readings[as === "json" ? "create" : as];
  const root = contentRoot(typed);
  if (!root) {
    const error = reading.refusal ?? reading.notApplicable;
    return error === undefined ? undefined : { error };
  }
  if (as === "json") {
    const error = notJson(root);
    if (error) return { error };
    return {
      json: writeJson(root, ({ node }) =>
        node.kind === "scalar" ? scalarJson(node.value) : undefined,
      ),
    };
  }
  // Where the page says that a reader does not apply, the tool itself still answers with an error.
  const error = reading.notApplicable
    ? as === "helm"
      ? notValues(root)
      : (notJson(root) ?? validationError(headerErrors(root)))
    : reading.refusal;
  return error === undefined ? { json: storedJson(root, as, reading) } : { error };
}
