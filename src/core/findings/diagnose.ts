import type { Place } from "../schema/types.ts";
import { mindAnchors } from "./anchors.ts";
import type { RuleContext } from "./context.ts";
import { Dispatcher } from "./dispatch.ts";
import { afterBuild } from "./gitops/after-build.ts";
import { diagnoseEmbedded } from "./gitops/embedded.ts";
import { type Diagnostic, isAboutKeyAlone, type Report, type Rule } from "./rule.ts";
import { ALL_RULES } from "./rules.ts";
import { explainProblems } from "./syntax/explain.ts";
import { behindProblems } from "./syntax/recovered.ts";

const dispatcher = new Dispatcher(ALL_RULES);

const supersedes = (rule: Rule, other: Rule): boolean =>
  rule.supersedes?.some((each) => each === other || supersedes(each, other)) ?? false;

function silences(cause: Diagnostic, effect: Diagnostic): boolean {
  if (cause.rule === effect.rule || cause.report.lossOnly) return false;
  if (isAboutKeyAlone(cause.report) !== isAboutKeyAlone(effect.report)) return false;
  const isFault = (cause.report.severity ?? cause.rule.severity) !== "note";
  const givesWay = effect.rule.fallback === true && !cause.rule.fallback && isFault;
  return givesWay || supersedes(cause.rule, effect.rule);
}

/** Leaves out what is only an effect of something else that was found. */
function causesAmong(found: Diagnostic[]): Diagnostic[] {
  if (found.length < 2) return found;
  const byPlace = new Map<Place, Diagnostic | Diagnostic[]>();
  const masks = [];
  for (const diagnostic of found) {
    const { place, masks: span } = diagnostic.report;
    if (typeof span === "object") masks.push({ ...span, rule: diagnostic.rule });
    const earlier = place && byPlace.get(place);
    if (place) byPlace.set(place, earlier ? [earlier, diagnostic].flat() : diagnostic);
  }
  return masks
    .reduce(
      (kept, { from, to, rule }) =>
        kept.filter(
          ({ rule: own, report }) =>
            own === rule ||
            typeof report.masks === "object" ||
            report.from < from ||
            report.from >= to,
        ),
      found,
    )
    .filter((effect) => {
      const others = effect.report.place && byPlace.get(effect.report.place);
      return !Array.isArray(others) || !others.some((cause) => silences(cause, effect));
    });
}

/** We do not know how another tool reads its files, and any edit breaks a SOPS file's signature. */
function handsOff({ rule, report }: Diagnostic, { typed }: RuleContext): Diagnostic {
  const untouched: Report = { ...report, fixes: undefined, question: undefined };
  if (typed.parsed.problem) return { rule, report: untouched };
  const lossOnly = report.lossOnly || typed.role === "encrypted";
  return { rule, report: { ...untouched, severity: "note", lossOnly } };
}

/** Everything that the rules report on one document, in the order of the text. */
export function diagnose(context: RuleContext, depth = 0): Diagnostic[] {
  const { root, role, parsed } = context.typed;
  let found: Diagnostic[] = [];
  if (root) {
    found = mindAnchors(causesAmong(dispatcher.run(root, context)), context);
    found = found.map((diagnostic) => afterBuild(diagnostic, context));
    const inner = diagnoseEmbedded(found, context, depth, {
      document: (child) => diagnose(child, depth + 1),
      places: (place, child) => causesAmong(dispatcher.visitPlaces(place, child)),
    });
    if (inner.length > 0) found = found.concat(inner);
  } else if (parsed.problem) {
    const explained = explainProblems(ALL_RULES, context);
    const behind = behindProblems(explained, context, (recovered, within) =>
      causesAmong(dispatcher.visitPlaces(recovered, within)),
    );
    found = [...explained, ...behind];
  } else {
    for (const rule of ALL_RULES) {
      const report = rule.emptyDocument?.(context);
      if (report) found.push({ rule, report });
    }
  }
  if (role === "encrypted" || role === "other-tool")
    found = found.map((diagnostic) => handsOff(diagnostic, context));
  return found.sort(
    (a, b) =>
      a.report.from - b.report.from ||
      Number(a.rule.id > b.rule.id) - Number(a.rule.id < b.rule.id),
  );
}
