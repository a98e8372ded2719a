import { filledIn, isFaultOfMarks } from "../embedded/index.ts";
import { mindAnchors } from "./anchors.ts";
import { causesAmong } from "./causes.ts";
import type { RuleContext } from "./context.ts";
import { Dispatcher } from "./dispatch.ts";
import { afterBuild } from "./gitops/after-build.ts";
import { diagnoseEmbedded } from "./gitops/embedded.ts";
import type { Diagnostic, Report } from "./rule.ts";
import { ALL_RULES } from "./rules.ts";
import { explainProblems } from "./syntax/explain.ts";
import { behindProblems } from "./syntax/recovered.ts";

const dispatcher = new Dispatcher(ALL_RULES);

/** We do not know how another tool reads its files, and any edit breaks a SOPS file's signature. */
function handsOff({ rule, report }: Diagnostic, { typed }: RuleContext): Diagnostic {
  const untouched: Report = { ...report, fixes: undefined, question: undefined };
  if (typed.parsed.problem) return { rule, report: untouched };
  const lossOnly = report.lossOnly || typed.role === "encrypted";
  return { rule, report: { ...untouched, severity: "note", lossOnly } };
}

/** Everything that the rules report on one document, in the order of the text. */
export function diagnose(context: RuleContext, depth = 0): Diagnostic[] {
  const { root, role, parsed, file } = context.typed;
  const { text } = parsed;
  const { length } = text;
  let found: Diagnostic[] = [];
  if (root) {
    found = mindAnchors(causesAmong(dispatcher.run(root, context), length), context);
    found = found.map((diagnostic) => afterBuild(diagnostic, context));
    const inner = diagnoseEmbedded(found, context, depth, {
      document: (child) => diagnose(child, depth + 1),
      places: (place, child) => causesAmong(dispatcher.visitPlaces(place, child), length),
    });
    if (inner.length > 0) found = found.concat(inner);
  } else if (parsed.problem) {
    // Flux fills in the variables of a generator's file before anything parses it.
    if (file?.listedAs === "embedded" && isFaultOfMarks(parsed.problem, text, filledIn(text)))
      return [];
    const explained = explainProblems(ALL_RULES, context);
    const behind = behindProblems(explained, context, (recovered, within) =>
      causesAmong(dispatcher.visitPlaces(recovered, within), length),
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
