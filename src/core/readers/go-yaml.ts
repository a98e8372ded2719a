import { isLimit, parseDocument, type ParsedDocument, type Problem } from "../parse/index.ts";
import type { Place, TypedDocument } from "../schema/index.ts";
import { writeJson } from "./json.ts";
import { NO_READING } from "./outcomes.ts";
import type { Survey } from "./survey.ts";
import type { Decoded, ReaderRecord, Reading } from "./types.ts";

/** What a tool makes of a tree that go-yaml has read. */
export interface Judgement
  extends
    Pick<Reading, "outcomes" | "keptAs">,
    Partial<
      Pick<Reading, "keys" | "refusal" | "notApplicable" | "unchecked" | "notes" | "decode">
    > {
  /** The tool's error for the text as it stands, where the reader says something more useful. */
  readonly error?: string;
  /** Entries that are not stored, though nothing is lost: a null in an optional field. */
  readonly omits?: (place: Place) => boolean;
  /** Needed where a stored value is not JSON text already. */
  readonly asJson?: (stored: string) => string;
}

export interface GoYamlTool {
  readonly judge: (survey: Survey, typed: TypedDocument) => Judgement;
  /** A syntax problem inside the words that the tool puts around it. */
  readonly syntaxError: (problem: Problem, typed: TypedDocument) => string;
  /** It reads through kubectl's stream decoder, which tries JSON first and may lose a last line. */
  readonly readsStream?: boolean;
}

export const PARAPHRASE_NOTE = "The tool refuses this too, but may word it differently.";
const LAST_LINE_NOTE =
  "Only kubectl loses the last line. This reader keeps it, though it is not shown.";

export const converting = ({ message, yamlMessage = message }: Problem): string =>
  `error converting YAML to JSON: ${yamlMessage}`;

function unparsed(problem: Problem, tool: GoYamlTool, typed: TypedDocument): Reading {
  const { message, paraphrased } = problem;
  // But for go-yaml's own on aliases, the limits are ours, and the real tools may well read it.
  if (isLimit(problem) && (paraphrased || problem.code !== "too-many-aliases")) {
    const notApplicable = `Past a limit of the playground: ${message}.`;
    return { ...NO_READING, notApplicable, decode: () => ({ error: notApplicable }) };
  }
  const refusal = tool.syntaxError(problem, typed);
  const notes = paraphrased ? [PARAPHRASE_NOTE] : [];
  return { ...NO_READING, refusal, notes, decode: () => ({ error: refusal }) };
}

/** Read as YAML, JSON lacks `\/` and surrogates. */
function problemAsYaml({ syntax, text }: ParsedDocument): Problem | undefined {
  return syntax === "json" && /\\(?:\/|ud)/i.test(text)
    ? parseDocument(text, "yaml").problem
    : undefined;
}

/** The tool's answer: its error, or what it stores. */
export function decodeJudged(root: Place, judgement: Judgement): Decoded {
  const { outcomes, keptAs, omits, asJson, error = judgement.refusal } = judgement;
  if (error !== undefined) return { error };
  const json = writeJson(root, (place) => {
    const outcome = outcomes.get(place);
    if (outcome ? outcome.kind === "dropped" : omits?.(place)) return null;
    const stored = outcome?.stored ?? (place.node.kind === "scalar" ? keptAs(place) : undefined);
    return asJson && stored !== undefined ? asJson(stored) : stored;
  });
  return { json };
}

/** What every tool that parses with go-yaml shares: its problems, its keys and what it swallows. */
export const overGoYaml =
  (tool: GoYamlTool): ReaderRecord["read"] =>
  ({ typed, survey }) => {
    const { parsed } = typed;
    const problem = parsed.problem ?? (tool.readsStream ? undefined : problemAsYaml(parsed));
    if (problem) return unparsed(problem, tool, typed);
    if (!survey) return NO_READING;

    const judgement = tool.judge(survey, typed);
    const { keys = survey.keys, unchecked = [], notes = [] } = judgement;
    const textNotes = [
      survey.contestedName !== undefined &&
        keys === survey.keys &&
        `Keys of different types are both stored as ${JSON.stringify(survey.contestedName)}. Which value wins is random; the last is shown.`,
      parsed.lostLastLine === true && !tool.readsStream && LAST_LINE_NOTE,
    ].filter((note) => note !== false);
    return {
      outcomes: judgement.outcomes,
      keys,
      swallowed: survey.swallowed,
      keptAs: judgement.keptAs,
      refusal: judgement.refusal,
      notApplicable: judgement.notApplicable,
      unchecked: unchecked.concat(survey.excuses),
      notes: textNotes.concat(notes),
      decode: judgement.decode ?? (() => decodeJudged(survey.root, judgement)),
    };
  };
