import type { AliasNode, ContentNode } from "../parse/tree.ts";
import type { Place } from "../schema/types.ts";
import type { Edit } from "../text/span.ts";
import { isAboutKey, type Observation, type Remedy } from "./observation.ts";
import { replace, spanOf } from "./rewrite.ts";
import type { RuleContext } from "./context.ts";

/** The alias that stands for this very value, if it is not part of an aliased map or list. */
function ownAlias(place: Place): AliasNode | undefined {
  return place.alias?.target === place.node && !place.entry?.mergedBy ? place.alias : undefined;
}

function mapRemedies(seen: Observation, change: (remedy: Remedy) => Remedy): Observation {
  const { remedy, dilemma } = seen;
  return {
    ...seen,
    remedy: remedy && change(remedy),
    dilemma: dilemma && { ...dilemma, text: change(dilemma.text), value: change(dilemma.value) },
  };
}

function editsKey({ rule, from, remedy, dilemma }: Observation): string {
  return JSON.stringify([rule, from, remedy?.edits?.[0], dilemma?.text.edits?.[0]]);
}

/** Confines a fix to one of the places where an anchored value lands. */
function confine(
  seen: Observation,
  place: Place,
  others: readonly Place[],
  context: RuleContext,
): Observation {
  const { node } = place;
  const alias = ownAlias(place);
  const confined = mapRemedies(seen, (remedy) => {
    const [edit, ...more] = remedy.edits ?? [];
    if (!edit) return remedy;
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
        seen.severity !== "note" &&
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
    return { ...remedy, edits: edits?.sort((a, b) => a.from - b.from) };
  });
  const shared = " Through an anchor, the same value also stands in a field of another type.";
  return { ...confined, ...(alias && spanOf(alias)), message: seen.message + shared };
}

/** A value behind an anchor lands in several places, and a fix for one must not break another. */
export function mindAnchors(
  observations: readonly Observation[],
  context: RuleContext,
): readonly Observation[] {
  const { root, parsed } = context.typed;
  if (!root || parsed.expansion.values === 0 || observations.length === 0) return observations;

  const landings = new Map<ContentNode, Place[]>();
  for (const { place } of observations) if (place) landings.set(place.node, []);
  const visit = (place: Place): void => {
    landings.get(place.node)?.push(place);
    place.children.forEach(visit);
  };
  visit(root);

  const agreeing = new Map<string, Set<Place>>();
  const keys = observations.map((seen) => {
    const { place } = seen;
    const aboutKey = isAboutKey(seen) && seen.outcome !== undefined;
    if (!place || aboutKey || (landings.get(place.node)?.length ?? 0) < 2) return undefined;
    const key = editsKey(seen);
    agreeing.set(key, (agreeing.get(key) ?? new Set<Place>()).add(place));
    return key;
  });
  return observations.map((seen, index) => {
    const agree = agreeing.get(keys[index] ?? "");
    const all = seen.place && landings.get(seen.place.node);
    if (!agree || !all || !seen.place || agree.size >= all.length) return seen;
    const others = seen.place.alias ? [] : all.filter((place) => !agree.has(place));
    return confine(seen, seen.place, others, context);
  });
}
