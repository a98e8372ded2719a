import { counted } from "../core/index.ts";
import type { FmtCall } from "./arguments.ts";
import { convert } from "./convert.ts";
import { EXIT, raiseExitStatus } from "./exit.ts";
import { type FoundFile, isJsonName } from "./files/find.ts";
import { replaceText } from "./files/replace.ts";
import { endLinesLike } from "./files/source.ts";
import { type Visit, visitFiles } from "./files/visit.ts";
import { hasColour, print, printAside, tell, tellAbout } from "./output.ts";
import { diagnose } from "./report/diagnostics.ts";
import { inertName } from "./report/inert.ts";
import { asText } from "./report/text.ts";

export async function fmt(call: FmtCall): Promise<void> {
  const { paths, to, mode } = call;
  let changed = 0;
  let refused = 0;
  let hasPrinted = false;

  async function formatFile({ source, stream }: Visit): Promise<void> {
    const { text, refusals, notices } = convert(source, stream, call);
    if (refusals.length > 0) {
      const diagnostics = await diagnose(source.path, source.text, refusals);
      printAside(diagnostics.map((each) => asText(each, hasColour(process.stderr))).join(""));
      tellAbout(source.path, "not converted");
      refused++;
      return;
    }
    if (mode === "print") {
      // Without a separator, the first document of this file would run into the last one printed.
      const runsOn = hasPrinted && text !== "" && to !== "json" && !text.startsWith("---");
      print(runsOn ? `---\n${text}` : text);
      hasPrinted ||= text !== "";
    } else {
      const inFile = endLinesLike(source, text);
      if (inFile === source.text || (mode === "write" && !replaceText(source, inFile))) return;
      print(`${inertName(source.path)}: ${mode === "write" ? "converted" : "would change"}\n`);
      changed++;
    }
    if (mode !== "check") for (const notice of notices) tellAbout(source.path, notice);
  }

  const staysJson = ({ path, inFolder }: FoundFile): boolean =>
    inFolder && isJsonName(path) && mode !== "print" && to !== "json";
  const { visited, passedOver } = await visitFiles(paths, formatFile, (file) => !staysJson(file));
  if (refused > 0 || (mode === "check" && changed > 0)) raiseExitStatus(EXIT.attention);
  if (visited === 0) return;
  const changes = `${changed} ${mode === "write" ? "converted" : "would change"}`;
  const summary = `Read ${counted(visited, "file")}: ${changes}, ${refused} refused.`;
  if (mode !== "print") tell(summary + passedOver);
  else if (passedOver) tell(passedOver.trim());
}
