import type { DocumentAnalysis, PasteHelp, Stream } from "../../core/index.ts";
import { Listing } from "./listing.ts";
import { errorOnFile, type Remark, remarkOn } from "./remarks.ts";

const ON_TEMPLATES = "To work on what a chart renders, pass --chart with its folder.";

/** No one pastes this many, and looking would hold them all in memory at once. */
const MOST_PASTED_DOCUMENTS = 10_000;

/** What a text is, if it is not YAML to begin with. */
export async function whatElseItIs(stream: Stream): Promise<PasteHelp | undefined> {
  if (stream.documents.length > MOST_PASTED_DOCUMENTS) return undefined;
  await stream.loadHelp();
  const help = stream.help();
  return help?.kind === "from-server" ? undefined : help;
}

/** Lists what `remarksAt` says of each document, and then frees it. The first error says what the text really is. */
export async function review(
  stream: Stream,
  remarksAt: (index: number, analysis: DocumentAnalysis, listing: Listing) => readonly Remark[],
  isOver: () => boolean = () => false,
): Promise<Listing> {
  if (stream.overLimit !== undefined) return new Listing([errorOnFile("limit", stream.overLimit)]);
  const help = await whatElseItIs(stream);
  if (help?.kind === "error-message") return new Listing([errorOnFile("syntax", help.message)]);
  const onWrapping =
    help && `${help.message} Keep only the YAML; the page can take it out for you.`;
  const listing = new Listing();
  for (const index of stream.documents.keys()) {
    const analysis = stream.analysis(index);
    const advice = onWrapping ?? (analysis.role === "template" ? ON_TEMPLATES : undefined);
    for (const remark of remarksAt(index, analysis, listing)) {
      const isFirstError = remark.severity === "error" && listing.counts.error === 0;
      listing.add(isFirstError && advice ? { ...remark, advice } : remark);
    }
    stream.release(index);
    if (isOver()) break;
  }
  // A prompt may well parse, as one long value.
  if (onWrapping && listing.counts.error === 0) listing.add(errorOnFile("syntax", onWrapping));
  return listing;
}

/** The findings of a stream, in the order of its text. */
export const findingsOf = (
  stream: Stream,
  see?: (analysis: DocumentAnalysis) => void,
): Promise<Listing> =>
  review(stream, (index, analysis, listing) => {
    see?.(analysis);
    listing.addUnlisted(analysis.unlisted);
    const document = stream.documents[index];
    return document ? analysis.findings.map((finding) => remarkOn(finding, document)) : [];
  });
