import type { AliasNode, ContentNode } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";
import type { Edit } from "../text/span.ts";
import { replace, spanOf } from "./rewrite.ts";
import type { RuleContext } from "./context.ts";
import { type Correction, type Diagnostic, isAboutKeyAlone, type Report } from "./rule.ts";

/** The alias that stands for this very value, if it is not part of an aliased map or list. */
function ownAlias(place: Place): AliasNode | undefined {
  return place.alias?.target === place.node && !place.entry?.mergedBy ? place.alias : undefined;
}

function mapCorrections(report: Report, change: (correction: Correction) => Correction): Report {
  const { fixes, question } = report;
  return {
    ...report,
    fixes: fixes?.map(change),
    question: question && {
      ...question,
      text: change(question.text),
      value: change(question.value),
    },
  };
}

function editsKey({ rule, report: { from, fixes, question } }: Diagnostic): string {
  const [fix] = fixes ?? [];
  return JSON.stringify([rule.id, from, fix?.sure, fix?.edits?.[0], question?.text.edits?.[0]]);
}

/** Confines a fix to one of the places where an anchored value lands. */
function confine(
  { rule, report }: Diagnostic,
  place: Place,
  others: readonly Place[],
  context: RuleContext,
): Diagnostic {
  const { node } = place;
  const alias = ownAlias(place);
  const confined = mapCorrections(report, (correction) => {
    const [edit, ...more] = correction.edits ?? [];
    if (!edit) return correction;
    let edits: Edit[] | undefined;
    if (
      node.kind === "scalar" &&
      more.length === 0 &&
      edit.from === node.from &&
      edit.to === node.to
    ) {
      const aliases = others.map(ownAlias);
      if (alias) edits = replace(alias, edit.insert.trimStart());
      else if (
        (report.severity ?? rule.severity) !== "note" &&
        !place.alias &&
        node.text !== "" &&
        !aliases.includes(undefined)
      ) {
        // The anchor changes, so the other fields get the old value in place of their alias.
        edits = [
          edit,
          ...aliases.flatMap((other) => (other ? replace(other, context.source(node)) : [])),
        ];
      }
    }
    return { ...correction, edits: edits?.sort((a, b) => a.from - b.from) };
  });
  const shared = " Through an anchor, the same value also stands in a field of another type.";
  const message = (): string =>
    (typeof report.message === "string" ? report.message : report.message()) + shared;
  return { rule, report: { ...confined, ...(alias && spanOf(alias)), message } };
}

/** A value behind an anchor lands in several places, and a fix for one must not break another. */
export function mindAnchors(found: Diagnostic[], context: RuleContext): Diagnostic[] {
  const { root, parsed } = context.typed;
  if (!root || parsed.expansion.values === 0 || found.length === 0) return found;

  const landings = new Map<ContentNode, Place[]>();
  for (const { report } of found) if (report.place) landings.set(report.place.node, []);
  const visit = (place: Place): void => {
    landings.get(place.node)?.push(place);
    place.children.forEach(visit);
  };
  visit(root);

  const agreeing = new Map<string, Set<Place>>();
  const keys = found.map((diagnostic) => {
    const { place, lossOnly } = diagnostic.report;
    if (!place || lossOnly || isAboutKeyAlone(diagnostic.report)) return undefined;
    if ((landings.get(place.node)?.length ?? 0) < 2) return undefined;
    const key = editsKey(diagnostic);
    agreeing.set(key, (agreeing.get(key) ?? new Set<Place>()).add(place));
    return key;
  });
  return found.map((diagnostic, index) => {
    const { place } = diagnostic.report;
    const agree = agreeing.get(keys[index] ?? "");
    const all = place && landings.get(place.node);
    if (!agree || !all || !place || agree.size >= all.length) return diagnostic;
    const others = place.alias ? [] : all.filter((each) => !agree.has(each));
    return confine(diagnostic, place, others, context);
  });
}
