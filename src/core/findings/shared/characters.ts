import type { ScalarNode } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import type { PlaceVisitor, Report } from "../rule.ts";

export const SPACES = "\\u00a0\\u2000-\\u200a\\u202f\\u205f\\u3000";
export const ZERO_WIDTH = "\\u00ad\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060\\ufeff";
export const ODD_SPACE = new RegExp(`[${SPACES}]`);

const ANY_ODD_CHARACTER = new RegExp(`[${SPACES}${ZERO_WIDTH}“”„‘’\\ufffd]`);

const oddDocuments = new WeakMap<RuleContext, boolean>();

/** Few documents have any, so one search spares all the rules about characters. */
export function hasOddCharacters(context: RuleContext): boolean {
  let has = oddDocuments.get(context);
  // A search for one range is several times as fast as one for all the odd ranges.
  has ??= context.text.match(/[^\0-\x9f]+/g)?.some((run) => ANY_ODD_CHARACTER.test(run)) ?? false;
  oddDocuments.set(context, has);
  return has;
}

export function nameOfCharacter(character: string): string {
  const code = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  if (/[\u00a0\u202f]/.test(character)) return `no-break space (${code})`;
  if (ODD_SPACE.test(character)) return `special space (${code})`;
  return `${/[\0-\x9f\u2028\u2029]/.test(character) ? "control" : "zero-width"} character (${code})`;
}

/** Visitors for each key and each value that holds an odd character. */
export function oddScalars(
  check: (node: ScalarNode, place: Place, context: RuleContext) => Report | undefined,
): PlaceVisitor[] {
  const inScalar = (
    node: Place["node"] | undefined,
    place: Place,
    context: RuleContext,
  ): Report | undefined =>
    node?.kind === "scalar" && ANY_ODD_CHARACTER.test(node.text)
      ? check(node, place, context)
      : undefined;
  return [
    {
      ifText: hasOddCharacters,
      under: "map",
      check: (place, context) => {
        const key = place.entry?.key;
        return inScalar(key?.kind === "alias" ? undefined : key, place, context);
      },
    },
    {
      ifText: hasOddCharacters,
      is: ["plain", "quoted", "block"],
      check: (place, context) => inScalar(place.node, place, context),
    },
  ];
}
