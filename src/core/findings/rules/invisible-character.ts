import type { Node, ScalarNode } from "../../parse/tree.ts";
import type { Place } from "../../schema/types.ts";
import { counted } from "../../text/counted.ts";
import type { Edit, Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import {
  hasOddCharacters,
  nameOfCharacter,
  ODD_SPACE,
  oddScalars,
  SPACES,
  ZERO_WIDTH,
} from "../shared/characters.ts";
import { holdsFreeText } from "../shared/places.ts";
import type { ProblemSite } from "../syntax/site.ts";
import { thatHelp } from "../syntax/trials.ts";
import { fieldName } from "../wording.ts";
import { curlyQuotes } from "./curly-quotes.ts";
import { misplacedField } from "./misplaced-field.ts";

const ODD = new RegExp(`[${SPACES}${ZERO_WIDTH}]`, "g");
const GAP = `[ ${SPACES}${ZERO_WIDTH}]`;

/** The part of a line that is syntax: its indent and dashes, a plain key, and the gap after it. */
const LINE_SYNTAX = new RegExp(
  `^${GAP}*(?:-${GAP}+)*(?:[\\w./-][\\w./${ZERO_WIDTH}-]*[${SPACES}]?:(?:${GAP}+|$))?`,
);

/** The quoted and block scalars, whose later lines are text whatever they start with. */
function* textIn(node: Node | undefined): Generator<Span> {
  if (node?.kind === "scalar" && node.style !== "plain") yield node;
  else if (node?.kind === "list") for (const item of node.items) yield* textIn(item);
  else if (node?.kind === "map") for (const { value } of node.pairs) yield* textIn(value);
}

/** Text copied from a web page has these on every line, and only mending all of them helps. */
function inSyntax(context: RuleContext): Report | undefined {
  const { text, lines, typed } = context;
  if (!hasOddCharacters(context) || typed.parsed.syntax === "json") return undefined;
  const texts = textIn(typed.parsed.root ?? typed.parsed.recovered);
  const firstLine = text.startsWith("---") ? 1 : 0;
  const edits: Edit[] = [];
  let [current, lineCount] = [texts.next().value, 0];
  for (let line = 0; line < lines.count; line++) {
    const from = lines.start(line);
    while (current && current.to <= from) current = texts.next().value;
    if (current && current.from < from) continue;
    const syntax = LINE_SYNTAX.exec(lines.text(line).slice(0, 2000))?.[0] ?? "";
    const before = edits.length;
    for (const { 0: odd, index } of syntax.matchAll(ODD)) {
      // Each document may start with a byte order mark, as it does when files are concatenated.
      if (odd === "\ufeff" && index === 0 && (line === 0 || (line === firstLine && typed.root)))
        continue;
      const isSpace = ODD_SPACE.test(odd) && syntax[index + 1] !== ":";
      edits.push({ from: from + index, to: from + index + 1, insert: isSpace ? " " : "" });
    }
    if (edits.length > before) lineCount++;
  }
  const [first] = edits;
  if (!first) return undefined;
  const name = nameOfCharacter(context.source(first));
  const more = lineCount > 1 ? `, as on ${counted(lineCount - 1, "more line")}` : "";
  return {
    ...spanOf(first),
    severity: context.serverReadings.some(({ refusal }) => refusal) ? "error" : "warning",
    why: `A ${name} is text, not space`,
    message: `There is a ${name} here${more}; YAML takes it as part of a key or a value, not as space.`,
    outcome: typed.root && { kind: "changed" },
    fixes: [{ label: "Replace", edits }],
    loss: true,
    // The structure is not the one on the screen, so anything else would mislead.
    masks: { from: 0, to: text.length },
  };
}

/** In prose and in other scripts these are typography; in a name or at an edge, an accident. */
function inScalar(node: ScalarNode, place: Place, context: RuleContext): Report | undefined {
  if (node.style === "literal" || node.style === "folded") return undefined;
  const isKey = node !== place.node;
  const source = context.source(node);
  const isAscii = !/[^\0-\x7f]/.test(node.text.replace(ODD, ""));
  const isName = isAscii && !/[ \n]/.test(node.text);
  const accidents = [...source.matchAll(ODD)].filter(({ 0: odd, index }) => {
    const isSpace = ODD_SPACE.test(odd);
    const isAtEnd =
      source
        .slice(index, index + 20)
        .replace(ODD, "")
        .trim() === "";
    if (node.style === "plain" && (index === 0 || isAtEnd)) return isSpace || isAscii;
    return isName && (isKey || (!isSpace && !(odd === "\u00ad" && holdsFreeText(place))));
  });
  const edits = accidents.flatMap(({ index }) =>
    replace({ from: node.from + index, to: node.from + index + 1 }, ""),
  );
  const [first] = edits;
  if (!first) return undefined;
  const name = nameOfCharacter(context.source(first));
  return {
    ...spanOf(first),
    place,
    severity: isKey && place.unknownField ? "error" : undefined,
    why: `Holds a ${name}`,
    message: `The ${isKey ? "key" : `value of ${fieldName(place)}`} holds a ${name}, which cannot be seen but is stored.`,
    outcome: isKey && place.unknownField ? undefined : { kind: "changed" },
    fixes: [{ label: "Remove", edits }],
    loss: true,
  };
}

function controlCharacter({ problem }: ProblemSite, { text }: RuleContext): Report {
  const character = text.charAt(problem.from);
  const colours = [...text.matchAll(/\x1b\[[\d;]*[mK]/g)].flatMap(({ 0: code, index }) =>
    replace({ from: index, to: index + code.length }, ""),
  );
  const isColour = colours.some(({ from }) => from === problem.from);
  const isNul = character === "\0";
  const origin = isColour
    ? ", from a terminal's colour codes"
    : isNul
      ? ", as in a UTF-16 file with no byte order mark"
      : "";
  return {
    ...spanOf(problem),
    why: `Holds a ${nameOfCharacter(character)}`,
    message: `There is a ${nameOfCharacter(character)} here${origin}, and YAML does not allow it.`,
    fixes: isColour ? [{ label: "Remove", edits: colours }] : [],
    masks: isColour || isNul ? { from: 0, to: text.length } : undefined,
  };
}

/** go-yaml's quirk, from YAML 1.1: these end a line, though no editor shows that. */
function hiddenLineBreak({ line }: ProblemSite, context: RuleContext): Report | undefined {
  const at = line.text.search(/[\x85\u2028\u2029]/);
  if (at < 0) return undefined;
  const span = { from: line.from + at, to: line.from + at + 1 };
  return {
    ...span,
    why: "A hidden line break",
    message: `There is a ${nameOfCharacter(context.source(span))} here, which Kubernetes takes as a line break.`,
    fixes: thatHelp([{ label: "Replace", edits: replace(span, " ") }], context),
  };
}

function behindProblem({ line }: ProblemSite, context: RuleContext): Report | undefined {
  const { lines } = context;
  const nearby = context.text.slice(
    lines.start(Math.max(0, line.number - 20)),
    lines.start(line.number + 2),
  );
  const report = nearby.search(ODD) < 0 ? undefined : inSyntax(context);
  return report && lines.lineAt(report.from) <= line.number + 1 ? report : undefined;
}

export const invisibleCharacter = defineRule({
  id: "invisible-character",
  summary: "A character that cannot be seen changes what is read.",
  help: "Text that is copied from a web page or a chat often has no-break or zero-width spaces, which YAML takes as text and not as space. Replace them with plain spaces, or remove them.",
  severity: "warning",
  hiddenCause: true,
  supersedes: [curlyQuotes, misplacedField],
  places: oddScalars(inScalar),
  document: (_, context) => inSyntax(context),
  problems: [
    { check: behindProblem },
    { codes: ["control-character"], check: controlCharacter },
    { check: hiddenLineBreak },
  ],
});
