import type { Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { firstLineOf, replace } from "../rewrite.ts";
import { type Correction, defineRule, type Report } from "../rule.ts";
import { blockMoves } from "../syntax/block-moves.ts";
import { suspectsFor } from "../syntax/columns.ts";
import { isItem, type LineShape, openLinesAbove } from "../syntax/line-shape.ts";
import { fixesFrom, type Search, searchIndents } from "../syntax/reindent.ts";
import { type ProblemSite, recoveredValueAt } from "../syntax/site.ts";
import { thatHelp } from "../syntax/trials.ts";
import { excerpt } from "../wording.ts";

const contentOf = ({ from, indent, value }: LineShape): { from: number; to: number } => ({
  from: from + indent,
  to: Math.max(value.to, from + indent + 1),
});

/** A line of a script or a file that is indented too little. Read as YAML it would become a key. */
function leftBlockText(site: ProblemSite, context: RuleContext): Report | undefined {
  const line = site.keyless ?? site.line;
  const { value: block, key } = recoveredValueAt(line.from - 1, context) ?? {};
  const isAfterBlock = block?.style === "literal" || block?.style === "folded";
  if (!isAfterBlock || site.problem.from > site.line.value.to) return undefined;
  const isBetween =
    line.indent > context.lines.columnAt((key ?? block).from) - (key ? 0 : 2) &&
    site.problem.code !== "mapping-value-not-allowed";
  if (!isBetween && (line.hasKey || isItem(line))) return undefined;
  return {
    ...contentOf(line),
    why: "Indented less than the block text above",
    message: `${excerpt(line.text.trim())} is indented less than the block text above it, so it is read as YAML; indent it like that text, or line it up with a key.`,
    fixes: fixesFrom(searchIndents(suspectsFor(line, context), line.number, context)),
  };
}

/** Where no one line is surely the slip, a block may be, or the line's dash. */
function withLargerEdits(
  search: Search,
  line: LineShape,
  columns: readonly number[],
  context: RuleContext,
): Correction[] {
  const blocks = blockMoves(line, columns, context);
  const ofOneLine = blocks.fit && search.fits.length === 0 ? [] : fixesFrom(search);
  const dash = { from: line.from + line.indent, to: line.from + line.column };
  const edits = line.hasKey && isItem(line) && !blocks.fit ? replace(dash, "") : [];
  return [...ofOneLine, ...blocks.fixes, ...thatHelp([{ label: "Remove dash", edits }], context)];
}

function causeOf({ problem, line }: ProblemSite, above: LineShape, columns: number[]): string {
  const { indent } = line;
  const expected =
    columns.length > 0 ? `; the lines that it could join are at ${columns.join(" and ")}` : "";
  if (problem.code === "mapping-value-not-allowed")
    return `This key is indented under a line that already has a value${expected}.`;
  return columns.length > 0 && indent !== above.column && indent !== above.indent
    ? `This line is indented by ${indent}, which lines up with nothing above it${expected}.`
    : "Keys and list items are mixed at one level of indentation here; a level holds only one of the two.";
}

/** A line that is level with no open map or list. */
function misaligned(site: ProblemSite, context: RuleContext): Report | undefined {
  const { problem, line, keyless } = site;
  const open = openLinesAbove(line.number, context);
  const [above] = open;
  if (!above || (keyless && !isItem(keyless)) || problem.from > line.value.from) return undefined;
  const levels = open
    .filter((each) => (isItem(line) ? isItem(each) : each.hasKey))
    .map((each) => (isItem(line) ? each.indent : each.column));
  const nearest = [
    levels.find((column) => column < line.indent),
    levels.findLast((column) => column > line.indent),
  ].filter((column) => column !== undefined);

  const search = searchIndents(suspectsFor(line, context), line.number, context);
  const isSettled = search.fits[0]?.decodes && search.fits[0].isTyped;
  const slipped = search.only && search.only.line !== line.number ? search.only.line : undefined;
  const culprit =
    slipped === undefined
      ? ""
      : ` The slip is ${line.number - slipped === 1 ? "on the line" : `${line.number - slipped} lines`} above.`;
  return {
    ...contentOf(line),
    why: "Does not line up with the lines above",
    message: causeOf(site, above, nearest) + culprit,
    fixes: isSettled ? fixesFrom(search) : withLargerEdits(search, line, nearest, context),
    // One line mends the whole document, so whatever else seems wrong may only follow from it.
    masks: search.fits[0]?.decodes && isSettled ? { from: 0, to: context.text.length } : undefined,
  };
}

const FILE_NAME = /\.[a-z]{2,10}$/;

/** A file's lines that are level with its name are keys beside it, and leave it empty. */
function emptyBlock(place: Place, context: RuleContext): Report | undefined {
  const { node, entry, parent } = place;
  if (node.kind !== "scalar" || node.text !== "" || !entry || parent?.node.kind !== "map")
    return undefined;
  const next = parent.node.entries[place.index + 1];
  if (!next || !FILE_NAME.test(entry.name) || FILE_NAME.test(next.name)) return undefined;
  if (context.lines.lineAt(next.key.from) !== context.lines.lineAt(node.from) + 1) return undefined;
  return {
    ...firstLineOf(node, context),
    place,
    severity: "warning",
    why: "The lines below are not indented into it",
    message: `The lines below ${excerpt(entry.name)} are level with it, so it is empty and they are keys beside it.`,
    loss: true,
  };
}

export const indentation = defineRule({
  id: "indentation",
  summary: "The line does not line up with the lines around it.",
  help: "The keys of one map, and the dashes of one list, have to start in the same column. The slip may be on a line above the one that is refused.",
  severity: "error",
  places: [{ is: ["block"], under: "map", check: emptyBlock }],
  problems: [
    {
      codes: ["expected-colon", "expected-key", "expected-list-item", "mapping-value-not-allowed"],
      check: leftBlockText,
    },
    {
      codes: [
        "mapping-value-not-allowed",
        "expected-key",
        "expected-list-item",
        "list-item-not-allowed",
      ],
      check: misaligned,
    },
  ],
});
