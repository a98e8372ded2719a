import { type Decoded, type RuleId, RULES, type Stream } from "../core/index.ts";
import type { DecodeCall } from "./arguments.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { visitFiles } from "./files/visit.ts";
import { print, tell, tellAbout } from "./output.ts";
import { inert } from "./report/inert.ts";

const HIDDEN_CAUSES: readonly RuleId[] = ["ignored-text", "invisible-character", "tab"];

/** The tools say nothing, or nothing clear, of these. `why` holds none of the user's text. */
function tellHiddenCauses(path: string, stream: Stream): void {
  for (const [index, document] of stream.documents.entries()) {
    const cause = stream.analysis(index).findings.find(({ rule }) => HIDDEN_CAUSES.includes(rule));
    if (cause)
      tellAbout(path, `line ${document.line + cause.line + 1}: ${cause.why}. ${RULES[cause.rule]}`);
  }
}

export async function decode({ paths, as }: DecodeCall): Promise<void> {
  const { visited, passedOver } = await visitFiles(paths, ({ source, stream }) => {
    const documents: Decoded[] =
      stream.overLimit === undefined
        ? stream.documents.flatMap((_, index) => stream.decoded(index, as) ?? [])
        : [{ error: stream.overLimit }];
    if (documents.some((document) => "error" in document)) raiseExitStatus(EXIT.attention);
    tellHiddenCauses(source.path, stream);
    // Values stay JSON text throughout, since JSON.parse would round 64-bit integers.
    const items = documents.map((document) =>
      "json" in document ? `{"value":${document.json}}` : JSON.stringify({ error: document.error }),
    );
    print(`${inert(`{"file":${JSON.stringify(source.path)},"documents":[${items.join(",")}]}`)}\n`);
  });
  if (visited > 0 && passedOver) tell(passedOver.trim());
}
