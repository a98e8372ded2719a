import { type Decoded, ruleById, type Stream } from "../core/index.ts";
import type { DecodeCall } from "./calls.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { type Visit, visitInputs } from "./files/visit.ts";
import { print, tell, tellAbout } from "./print.ts";
import { inert } from "./report/inert.ts";

/** The tools say nothing, or nothing clear, of these. `why` holds none of the user's text. */
function tellHiddenCauses(path: string, stream: Stream): void {
  for (const [index, document] of stream.documents.entries()) {
    const cause = stream.analysis(index).findings.find(({ rule }) => ruleById(rule).hiddenCause);
    if (cause)
      tellAbout(
        path,
        `line ${document.line + cause.line + 1}: ${cause.why}. ${ruleById(cause.rule).summary}`,
      );
  }
}

export async function decode(call: DecodeCall): Promise<void> {
  function visit({ file, stream }: Visit): void {
    const documents: Decoded[] =
      stream.overLimit === undefined
        ? stream.documents.flatMap((_, index) => stream.decoded(index, call.as) ?? [])
        : [{ error: stream.overLimit }];
    if (documents.some((document) => "error" in document)) raiseExitStatus(EXIT.attention);
    tellHiddenCauses(file.path, stream);
    // Values stay JSON text throughout, since JSON.parse would round 64-bit integers.
    const items = documents.map((document) =>
      "json" in document ? `{"value":${document.json}}` : JSON.stringify({ error: document.error }),
    );
    print(`${inert(`{"file":${JSON.stringify(file.path)},"documents":[${items.join(",")}]}`)}\n`);
  }

  const { passedOver } = await visitInputs(call, { visit });
  if (passedOver) tell(passedOver);
}
