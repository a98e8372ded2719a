import { type Decoded, ruleById, type Stream } from "../core/index.ts";
import type { DecodeCall } from "./calls.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { type Visit, visitInputs } from "./files/visit.ts";
import { print, tell, tellAbout } from "./print.ts";
import { inert } from "./report/inert.ts";
import { MOST_LISTED } from "./report/listing.ts";

/** The tools say nothing, or nothing clear, of these. `why` holds none of the user's text. */
function hiddenCauseIn(stream: Stream, index: number): string | undefined {
  const cause = stream.analysis(index).findings.find(({ rule }) => ruleById(rule).hiddenCause);
  if (!cause) return undefined;
  const line = (stream.documents[index]?.line ?? 0) + cause.line + 1;
  return `line ${line}: ${cause.why}. ${ruleById(cause.rule).summary}`;
}

/** Values stay JSON text throughout, since JSON.parse would round 64-bit integers. */
const asItem = (document: Decoded): string =>
  "json" in document ? `{"value":${document.json}}` : JSON.stringify({ error: document.error });

export async function decode(call: DecodeCall): Promise<void> {
  function visit({ file, stream }: Visit): void {
    const documents: Decoded[] =
      stream.overLimit === undefined ? [] : [{ error: stream.overLimit }];
    let told = 0;
    for (const index of stream.documents.keys()) {
      const decoded = stream.decoded(index, call.as);
      if (decoded) documents.push(decoded);
      const cause = told < MOST_LISTED ? hiddenCauseIn(stream, index) : undefined;
      if (cause)
        tellAbout(file.path, ++told < MOST_LISTED ? cause : `${cause} No more are listed.`);
      stream.release(index);
    }
    if (documents.some((document) => "error" in document)) raiseExitStatus(EXIT.attention);
    const items = documents.map(asItem).join(",");
    print(`${inert(`{"file":${JSON.stringify(file.path)},"documents":[${items}]}`)}\n`);
  }

  const reader = call.as === "json" ? undefined : call.as;
  const { passedOver } = await visitInputs(call, { visit, reader });
  if (passedOver) tell(passedOver);
}
