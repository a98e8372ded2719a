import type { Reader } from "../readers/types.ts";
import type { Meant } from "../render/types.ts";
import type { Place } from "../schema/types.ts";
import type { Inspection } from "./index.ts";
import type { RuleContext } from "./context.ts";
import type { Answer } from "./types.ts";

/** A question that a conversion has to answer at one place. */
export interface Asked {
  readonly place: Place;
  readonly finding: number;
  readonly answer: Answer;
  readonly open: boolean;
}

/** The conversion's questions, each with the given answer or, failing that, the preselected one. */
export function answerQuestions(
  { observations }: Inspection,
  reader: Reader,
  answerAt: (offset: number) => Answer | undefined,
): Asked[] {
  const asked: Asked[] = [];
  for (const { seen, finding } of observations) {
    const { place, dilemma } = seen;
    if (!place || !dilemma?.text.meant || finding === undefined) continue;
    const given = answerAt(seen.from);
    const preselected = (reader === "helm" && dilemma.preselectedForHelm) || dilemma.preselected;
    asked.push({ place, finding, answer: given ?? preselected, open: given === undefined });
  }
  return asked;
}

/** A mode has to be decimal for YAML 1.1 and 1.2 to agree, so its octal form goes beside it. */
function noteFileModes(place: Place, meaning: Map<Place, Meant>, context: RuleContext): void {
  const { node } = place;
  if (node.kind !== "scalar") {
    for (const child of place.children) noteFileModes(child, meaning, context);
  } else if (
    place.type.fileMode &&
    (/^0o?[0-7]+$/i.test(node.text) || (typeof node.value === "string" && meaning.has(place)))
  ) {
    const value = meaning.get(place)?.value ?? node.value;
    if (typeof value !== "bigint" || context.commentOnLine(node.to)) return;
    meaning.set(place, { value, comment: `# 0${value.toString(8)}` });
  }
}

/** What the author meant, wherever that is not what is read today. */
export function meaningOf(
  { observations, subject: context }: Inspection,
  asked: readonly Asked[],
): Map<Place, Meant> {
  const answers = new Map(asked.map(({ place, answer }) => [place, answer]));
  const meaning = new Map<Place, Meant>();
  for (const { seen } of observations) {
    if (!seen.place) continue;
    const answer = answers.get(seen.place);
    const meant = (answer && seen.dilemma?.[answer].meant) ?? seen.remedy?.meant;
    if (meant) meaning.set(seen.place, meant);
  }
  const { root } = context.typed;
  if (root && context.text.includes("ode")) noteFileModes(root, meaning, context);
  return meaning;
}
