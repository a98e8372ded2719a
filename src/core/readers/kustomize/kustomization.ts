import { goQuote } from "../../parse/index.ts";
import { type Judgement, PARAPHRASE_NOTE } from "../go-yaml.ts";
import { nameOf, sentJson } from "../json.ts";
import { respelled } from "../kubectl/checked.ts";
import { emptyNulls } from "../kubectl/nulls.ts";
import { isUndecodable, unmarshalError } from "../kubectl/struct-decoding.ts";
import { refuseAll, refuseNonJson } from "../outcomes.ts";
import type { Survey } from "../survey.ts";

export const kustomizationError = (cause: string): string =>
  `Error: invalid Kustomization: ${cause}`;

/** Kustomize reads its own file as kubectl reads a manifest, and decodes it strictly. */
export function judgeKustomization({ root, suspects }: Survey): Judgement {
  const outcomes = respelled(suspects);
  emptyNulls(suspects, outcomes);
  const faults = suspects.filter((each) => isUndecodable(each) || each.misfit === "unknown-field");
  refuseAll(faults, outcomes);
  const [first] = faults;
  const cause =
    refuseNonJson(suspects, outcomes) ??
    (first?.misfit === "unknown-field"
      ? `json: unknown field ${goQuote(nameOf(first.place))}`
      : first && unmarshalError(first, root));
  return {
    outcomes,
    keptAs: sentJson,
    refusal: cause && kustomizationError(cause),
    unchecked: ["what a kustomization builds"],
    notes: cause ? [PARAPHRASE_NOTE] : [],
  };
}
