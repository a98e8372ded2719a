import type { Place, TypedDocument } from "../schema/index.ts";
import { APPLY } from "./apply.ts";
import { CREATE } from "./create.ts";
import { readAsGo } from "./go.ts";
import { readAsHelm } from "./helm.ts";
import { scalarOf } from "./json.ts";
import { checkInClient } from "./kubectl/checked.ts";
import { readWithVerb } from "./kubectl/reading.ts";
import { SERVER_SIDE } from "./server-side.ts";
import { survey, type Survey } from "./survey.ts";
import { problemAsYaml, syntaxRefusal } from "./syntax-refusals.ts";
import type { Reader, Reading, Readings } from "./types.ts";

const VERBS = { apply: APPLY, create: CREATE, "server-side": SERVER_SIDE };

const NOTHING: Reading = { outcomes: new Map(), keptAs: () => "null", notes: [] };

const forEachReader = (read: (reader: Reader) => Reading): Readings => ({
  go: read("go"),
  apply: read("apply"),
  create: read("create"),
  "server-side": read("server-side"),
  helm: read("helm"),
});

/** Every reader skips a document that is only `null`, like an empty one. */
export const contentRoot = ({ root }: TypedDocument): Place | undefined =>
  root && scalarOf(root) !== null ? root : undefined;

function textNotes(typed: TypedDocument, { contestedName }: Survey, reader: Reader): string[] {
  const notes: string[] = [];
  if (contestedName !== undefined) {
    notes.push(
      `Keys of different types are both stored as ${JSON.stringify(contestedName)}. Which value wins is random; the last is shown.`,
    );
  }
  if (typed.parsed.lostLastLine && (reader === "go" || reader === "helm")) {
    notes.push("Only kubectl loses the last line. This reader keeps it, though it is not shown.");
  }
  return notes;
}

/** What each of the five readers does with one document. */
export function readAll(typed: TypedDocument): Readings {
  const { problem, syntax } = typed.parsed;
  if (problem)
    return forEachReader((reader) => ({ ...NOTHING, ...syntaxRefusal(problem, reader) }));
  const root = contentRoot(typed);
  if (!root) return forEachReader(() => NOTHING);

  const found = survey(root);
  const checked = checkInClient(found, syntax === "json");
  const yamlProblem = problemAsYaml(typed.parsed);
  const read = (reader: Reader): Reading => {
    if (reader !== "go" && reader !== "helm") return readWithVerb(checked, VERBS[reader]);
    const reading = reader === "go" ? readAsGo(found) : readAsHelm(found, root);
    return yamlProblem ? { ...reading, ...syntaxRefusal(yamlProblem, reader) } : reading;
  };
  return forEachReader((reader) => {
    const reading = read(reader);
    const notes = textNotes(typed, found, reader);
    return notes.length === 0 ? reading : { ...reading, notes: [...notes, ...reading.notes] };
  });
}
