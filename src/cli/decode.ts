import type { Decoded } from "../core/index.ts";
import type { DecodeCall } from "./arguments.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { visitFiles } from "./files/visit.ts";
import { print, tell } from "./output.ts";
import { inert } from "./report/inert.ts";

export async function decode({ paths, as }: DecodeCall): Promise<void> {
  const { visited, passedOver } = await visitFiles(paths, ({ source, stream }) => {
    const documents: Decoded[] =
      stream.overLimit === undefined
        ? stream.documents.flatMap((_, index) => stream.decoded(index, as) ?? [])
        : [{ error: stream.overLimit }];
    if (documents.some((document) => "error" in document)) raiseExitStatus(EXIT.attention);
    // Values stay JSON text throughout, since JSON.parse would round 64-bit integers.
    const items = documents.map((document) =>
      "json" in document ? `{"value":${document.json}}` : JSON.stringify({ error: document.error }),
    );
    print(`${inert(`{"file":${JSON.stringify(source.path)},"documents":[${items.join(",")}]}`)}\n`);
  });
  if (visited > 0 && passedOver) tell(passedOver.trim());
}
