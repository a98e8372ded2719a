import { fieldPath } from "../../schema/index.ts";
import type { Judgement } from "../go-yaml.ts";
import { jsonKind, sentJson } from "../json.ts";
import { isElement, refuseAll } from "../outcomes.ts";
import type { Survey, Suspect } from "../survey.ts";
import { respelled } from "./checked.ts";
import { listed } from "./messages.ts";
import { emptyNulls } from "./nulls.ts";
import { isUndecodable } from "./struct-decoding.ts";
import type { Verb } from "./verb.ts";

export const REFUSED_PART = "The server refuses any object that has this in it:";

const isFault = (suspect: Suspect): boolean =>
  isUndecodable(suspect) || suspect.misfit === "unknown-field" || suspect.misfit === "not-json";

const describe = ({ place, misfit }: Suspect): string =>
  misfit === "unknown-field"
    ? `${fieldPath(place)}: unknown field`
    : `${fieldPath(place)}: expected ${place.type.kind}, got ${jsonKind(place).replace("bool", "boolean")}`;

/** What the server does with typed values once they are part of an object. The words are ours. */
export function judgeFragment({ suspects }: Survey, verb: Verb): Judgement {
  const outcomes = respelled(suspects);
  emptyNulls(suspects, outcomes);
  for (const { place, misfit } of verb.sendsNulls ? [] : suspects) {
    if (misfit === "null" && place.entry && isElement(place))
      outcomes.set(place, { kind: "dropped", cause: misfit });
  }
  const faults = suspects.filter((each) => isFault(each) && !each.place.type.guessed);
  refuseAll(faults, outcomes);
  const refusal = faults.length > 0 ? [REFUSED_PART, ...listed(faults, describe)] : undefined;
  return { outcomes, keptAs: sentJson, refusal: refusal?.join("\n* ") };
}
