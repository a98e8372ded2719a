import type { Place, TypedDocument } from "../schema/index.ts";
import { APPLY } from "./apply.ts";
import { CREATE } from "./create.ts";
import { readAsGo } from "./go.ts";
import { readAsHelm } from "./helm.ts";
import { scalarOf } from "./json.ts";
import { checkInClient, readWithVerb } from "./kubectl/reading.ts";
import { SERVER_SIDE } from "./server-side.ts";
import { survey } from "./survey.ts";
import { syntaxRefusal } from "./syntax-refusals.ts";
import type { Reader, Reading, Readings } from "./types.ts";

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

/** What each of the five readers does with one document. */
export function readAll(typed: TypedDocument): Readings {
  const { problem } = typed.parsed;
  if (problem)
    return forEachReader((reader) => ({ ...NOTHING, refusal: syntaxRefusal(problem, reader) }));
  const root = contentRoot(typed);
  if (!root) return forEachReader(() => NOTHING);

  const found = survey(root);
  const checked = checkInClient(found, root);
  const readings: Readings = {
    go: readAsGo(found),
    apply: readWithVerb(checked, APPLY),
    create: readWithVerb(checked, CREATE),
    "server-side": readWithVerb(checked, SERVER_SIDE),
    helm: readAsHelm(found, root),
  };
  if (found.contestedName === undefined) return readings;
  const note = `Keys of different types are both stored as ${JSON.stringify(found.contestedName)}. Which value wins is random; the last is shown.`;
  return forEachReader((reader) => ({
    ...readings[reader],
    notes: [note, ...readings[reader].notes],
  }));
}
