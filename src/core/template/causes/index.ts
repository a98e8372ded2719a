import type { Analyser } from "../../analysis.ts";
import {
  differsOnInstall,
  helmRefuses,
  missingInt64,
  notRendered,
} from "../../findings/template/index.ts";
import { valuesFilesOf } from "../input.ts";
import { UNRENDERED } from "../placeholder.ts";
import { keyOf, runsIn } from "../links.ts";
import type { ChartFinding, Gap } from "../types.ts";
import { spacedOutActions } from "./braces.ts";
import { fallbackApiVersion } from "./capabilities.ts";
import { type Cause, isGrave, type Symptom } from "./cause.ts";
import { missingToYamls } from "./collections.ts";
import type { ChartContext } from "./context.ts";
import { wrongConversion } from "./conversions.ts";
import { swallowedByDefault } from "./defaults.ts";
import { wrongDepth } from "./indents.ts";
import { mappedBack, unsetValueBehind } from "./map-back.ts";
import { missingInt64s } from "./numbers.ts";
import { cutByComments, missingQuotes } from "./quotes.ts";
import { isSilenced, toFinding } from "./report.ts";
import type { Trials } from "./trials.ts";
import { unquotedActions } from "./unquoted.ts";
import { firstReading } from "./values-files.ts";

/** These find their causes in the rendering itself, whether or not the output shows a symptom. */
const CHECKS = [spacedOutActions, missingToYamls, missingInt64s, cutByComments, swallowedByDefault];

/** Each is asked in turn for the cause of an error or a warning of the output. */
const DIAGNOSES = [
  fallbackApiVersion,
  unsetValueBehind,
  wrongConversion,
  missingQuotes,
  wrongDepth,
];

const GAPS = {
  refused: { rule: helmRefuses.id, why: "Helm stops here" },
  "missing-define": { rule: helmRefuses.id, why: "No such define" },
  "not-modelled": { rule: notRendered.id, why: "Not modelled" },
  placeholder: { rule: differsOnInstall.id, why: "Another value each time" },
  assumed: { rule: differsOnInstall.id, why: "Not checked" },
} as const;

const causeOfGap = (gap: Gap): Cause => ({
  ...GAPS[gap.kind],
  at: gap,
  advice: gap.message,
  severity: gap.standIn === undefined ? undefined : "note",
});

/** Where an action has failed, only what lies in a printed value is sure not to be its effect. */
function isJudged(symptom: Symptom, context: ChartContext): boolean {
  if (context.rendering.complete || !context.output(symptom.document).includes(UNRENDERED))
    return true;
  const isInValue = runsIn(context.rendering, symptom).some(({ value }) => value);
  return isInValue && !symptom.isBroken && !context.output(symptom).includes("\n");
}

function causesInOutput(context: ChartContext, trials: Trials): Cause[] {
  const causes = CHECKS.flatMap((check) => check(context, trials));
  const explained = new Set(causes.flatMap(({ explains = [] }) => explains));
  const judged = context.symptoms.filter((symptom) => isJudged(symptom, context));
  const add = (cause: Cause | undefined): void => {
    if (cause) causes.push(cause);
    for (const symptom of cause?.explains ?? []) explained.add(symptom);
  };
  for (const symptom of judged.filter(isGrave)) {
    if (trials.isSpent) break;
    for (const diagnose of DIAGNOSES)
      if (!explained.has(symptom)) add(diagnose(symptom, context, trials));
  }
  // Only now, since a cause may lie below what it has broken.
  for (const symptom of judged)
    if (!explained.has(symptom)) add(mappedBack(symptom, context, trials));
  return causes;
}

/** Every finding of a rendered chart, by file and then in the order of its text. */
export function findingsOf(
  context: ChartContext,
  trials: Trials,
  valuesAnalyser: (file: string) => Analyser,
): ChartFinding[] {
  const { input, rendering } = context;
  const inOutput = causesInOutput(context, trials);
  const faulted = new Set(inOutput.map(({ at }) => keyOf(at)));
  // For an exponent the template is the better place, since any large value gives one.
  const inExponents = new Set(
    inOutput.flatMap(({ rule, value }) =>
      rule === missingInt64.id && value?.at ? keyOf(value.at) : [],
    ),
  );
  const inValues = valuesFilesOf(input)
    .flatMap((file) => firstReading(file, valuesAnalyser(file), context, trials))
    .filter(({ at }) => !inExponents.has(keyOf(at)));
  // The ordinary rules explain a values file that does not parse better than Helm does.
  const explained = new Set(
    inValues.flatMap(({ at, severity }) => (severity === "error" ? at.file : [])),
  );
  const all = [
    ...rendering.gaps.filter(({ file }) => !explained.has(file)).map(causeOfGap),
    ...inOutput,
    ...inValues,
    ...unquotedActions(context, trials).filter(({ at }) => !faulted.has(keyOf(at))),
  ];
  // An action in a loop or a helper shows its fault many times.
  const once = new Map(all.reverse().map((cause) => [`${cause.rule} ${keyOf(cause.at)}`, cause]));
  return [...once.values()]
    .filter((cause) => !isSilenced(cause, context))
    .map((cause) => toFinding(cause, context))
    .sort((a, b) => (a.file === b.file ? a.from - b.from : a.file < b.file ? -1 : 1));
}
