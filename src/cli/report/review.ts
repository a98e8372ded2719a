import type { DocumentAnalysis, PasteHelp, Stream } from "../../core/index.ts";
import { errorOnFile, type Remark, remarkOn } from "./remarks.ts";

const ON_TEMPLATES = "To work on what a chart renders, pass --chart with its folder.";

/** What a text is, if it is not YAML to begin with. */
export async function whatElseItIs(stream: Stream): Promise<PasteHelp | undefined> {
  await stream.loadHelp();
  const help = stream.help();
  return help?.kind === "wrapped" || help?.kind === "error-message" ? help : undefined;
}

/** Says what the text really is, with the first error that this causes. */
export function explained(
  remarks: Remark[],
  help: PasteHelp | undefined,
  isTemplate: boolean,
): Remark[] {
  if (help?.kind === "error-message") return [errorOnFile("syntax", help.message)];
  const advice = help
    ? `${help.message} Keep only the YAML; the page can take it out for you.`
    : isTemplate && ON_TEMPLATES;
  if (!advice) return remarks;
  const index = remarks.findIndex(({ severity }) => severity === "error");
  const first = remarks[index];
  if (first) return remarks.with(index, { ...first, advice });
  // A prompt may well parse, as one long value.
  return help ? [errorOnFile("syntax", advice), ...remarks] : remarks;
}

/** Every finding of a stream, in the order of its text. Each document is freed once it is seen. */
export async function remarksOn(
  stream: Stream,
  see?: (analysis: DocumentAnalysis) => void,
): Promise<Remark[]> {
  if (stream.overLimit !== undefined) return [errorOnFile("limit", stream.overLimit)];
  const help = await whatElseItIs(stream);
  let isTemplate = false;
  const remarks = stream.documents.flatMap((document, index) => {
    const analysis = stream.analysis(index);
    stream.release(index);
    see?.(analysis);
    isTemplate ||= analysis.role === "template";
    return analysis.findings.map((finding) => remarkOn(finding, document));
  });
  return explained(remarks, help, isTemplate);
}
