import type { Place } from "../schema/types.ts";
import { mindAnchors } from "./anchors.ts";
import { notBase64 } from "./base64.ts";
import { invisibleSyntax, oddCharacterInKey, oddCharacterInValue } from "./characters.ts";
import { Dispatcher } from "./dispatch.ts";
import { ALL_RULES, type RuleId } from "./rules.ts";
import { cutByComment, escapedPath, swallowedByProperty } from "./eaten.ts";
import { misplacedEntry, unknownField } from "./fields.ts";
import { commaInArgument, strayDash } from "./items.ts";
import { overriddenKey, renamedKey } from "./keys.ts";
import { emptyBlock, ignoredText, missingSeparators, swallowedItem } from "./lost-text.ts";
import {
  collectionAsString,
  dashInKey,
  missingSpace,
  storedOtherwise,
  wrongType,
} from "./mismatches.ts";
import { nullAsString } from "./nulls.ts";
import { decimalFileMode, milliBytes, paddedInteger, quotedValue } from "./numbers.ts";
import type { Observation, PlaceRule } from "./observation.ts";
import { otherTools } from "./other-tools.ts";
import { listKey, notAManifest, refusedDocument, refusedObject } from "./objects.ts";
import { scalarAsString } from "./strings.ts";
import type { RuleContext } from "./context.ts";
import { explainProblem, type Context } from "./syntax/index.ts";
import { templateInValue } from "./templates.ts";

const dispatcher = new Dispatcher(ALL_RULES);

/** The first rule that sees something wins, so causes come before their effects. */
const KEY_RULES: readonly PlaceRule[] = [oddCharacterInKey, renamedKey, unknownField];
const VALUE_RULES: readonly PlaceRule[] = [
  templateInValue,
  swallowedByProperty,
  cutByComment,
  missingSpace,
  dashInKey,
  commaInArgument,
  oddCharacterInValue,
  swallowedItem,
  escapedPath,
  scalarAsString,
  nullAsString,
  misplacedEntry,
  emptyBlock,
  collectionAsString,
  quotedValue,
  paddedInteger,
  decimalFileMode,
  milliBytes,
  notBase64,
  strayDash,
  listKey,
  refusedObject,
  wrongType,
  storedOtherwise,
  otherTools,
];

/** Nearly every value is one that no rule has anything to say about, and need not visit them all. */
function isUnremarkable(place: Place, subject: RuleContext): boolean {
  const { node, type } = place;
  if (node.tag || node.anchor || subject.isFlagged(place)) return false;
  if (node.kind !== "scalar") return type.kind !== "string" && place.entry !== undefined;
  return (
    (type.kind === "string" || type.kind === "unknown") &&
    typeof node.value === "string" &&
    ORDINARY_WORD.test(node.text) &&
    subject.text[node.to] !== " "
  );
}

const ORDINARY_WORD = /^[A-Za-z/][\w./-]*$/;

function observePlaces(root: Place, from: number, subject: RuleContext): Observation[] {
  const observations: Observation[] = [];
  const first = (rules: readonly PlaceRule[], place: Place): Observation | undefined => {
    for (const rule of rules) {
      const seen = rule(place, subject);
      if (!seen) continue;
      observations.push(seen);
      return seen;
    }
    return undefined;
  };
  const visit = (place: Place): void => {
    const { entry } = place;
    if (place.parent === root && entry && entry.key.from < from) return;
    if (entry?.overriddenBy) {
      // Only a colliding key comes back, with its value, once it is quoted.
      if (first([overriddenKey], place)?.rule !== "colliding-keys") return;
    } else if (
      entry &&
      (place.unknownField || entry.name !== entry.keyText || subject.hasOddCharacters)
    ) {
      first(KEY_RULES, place);
    }
    const seen = isUnremarkable(place, subject) ? undefined : first(VALUE_RULES, place);
    // What is inside was meant as text, not as YAML.
    if (
      seen &&
      (place.type.kind === "string" ||
        seen.rule === "colon-in-text" ||
        seen.rule === "missing-space")
    )
      return;
    for (const child of place.children) visit(child);
    for (const child of place.overridden) visit(child);
  };
  visit(root);
  return observations;
}

/** Everything that the rules see in one document, in no particular order. */
export function observe(subject: RuleContext, context: Context): readonly Observation[] {
  const { root, parsed } = subject.typed;
  const invisible = invisibleSyntax(subject);
  if (parsed.problem) {
    const { lines } = subject;
    const explains =
      invisible && lines.lineAt(invisible.from) <= lines.lineAt(parsed.problem.from) + 1;
    return [explains ? invisible : explainProblem(parsed.problem, subject, context)];
  }
  // The structure is not the one on the screen, so anything else would mislead.
  if (invisible) return [invisible];

  const separators = missingSeparators(subject);
  const wholeDocument = [ignoredText(subject), notAManifest(subject)].filter(
    (seen) => seen !== undefined,
  );
  const places = root ? observePlaces(root, separators.at(-1)?.from ?? 0, subject) : [];
  const observations = [...separators, ...wholeDocument, ...mindAnchors(places, subject)];
  const faulted = new Set(places.flatMap((seen) => (seen.severity === "note" ? [] : seen.place)));
  for (const { rule, report } of root ? dispatcher.run(root, subject) : []) {
    if (rule.fallback && report.place && faulted.has(report.place)) continue;
    const severity = report.severity ?? (rule.severity === "warning" ? undefined : rule.severity);
    const [dilemma, loss] = [report.question, Boolean(report.loss)];
    observations.push({ ...report, rule: rule.id as RuleId, severity, dilemma, loss });
  }
  const refusal = refusedDocument(observations, subject);
  return refusal ? [...observations, refusal] : observations;
}
