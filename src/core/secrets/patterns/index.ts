import type { Secret } from "../secret.ts";
import { assignments } from "./assignments.ts";
import { secretsInScript } from "./commands.ts";
import { privateKeys } from "./private-keys.ts";
import { knownShapes } from "./shapes.ts";
import { urlSecrets } from "./urls.ts";

/** Every pattern here needs one of these, and most values have none. */
const WORTH_A_LOOK = /[\s=:>_($-]|eyJ|A[KS]IA|AIza|hvs\.|LS0t|SHA\}/;

/** Searches any text, with no regard to its structure. `name` is the key that it stands under. */
export function findByPattern(text: string, name = ""): Secret[] {
  if (!WORTH_A_LOOK.test(text)) return [];
  return [
    ...privateKeys(text),
    ...urlSecrets(text, name),
    ...assignments(text),
    ...secretsInScript(text),
    ...knownShapes(text),
  ];
}
