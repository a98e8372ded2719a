import { createAnalyser, LIMITS, Lines, type Span, type Stream } from "../core/index.ts";
import { writeLink } from "./link.ts";
import { outgoingSnapshot, secretsWithin } from "./outgoing.ts";
import type { Snapshot, View } from "./snapshot.ts";
import { findSecrets, REASONS, type Secret } from "./secrets/index.ts";
import { iframeSnippet, markdownSummary } from "./snippets.ts";

export interface ShareRequest {
  /** The page's address, without a fragment. */
  readonly address: string;
  readonly view: View;
  readonly withSecrets: boolean;
  /** Only the document that holds the selected line. */
  readonly documentAlone: boolean;
}

export interface Shared {
  readonly link: string;
  /** The secrets in what is shared, whether blanked or not, and the first few of them. */
  readonly secretCount: number;
  readonly secrets: readonly { line: number; name: string; reason: string }[];
  /** The document that holds the selected line, where there are others. */
  readonly currentDocument?: string;
}

export type Extra = "markdown" | "iframe" | "file";

const MOST_LISTED = 200;
const secretsOf = new WeakMap<Stream, Secret[]>();

export async function prepareLink(stream: Stream, request: ShareRequest): Promise<Shared> {
  const { snapshot, secrets } = outgoing(stream, request);
  const lines = new Lines(stream.text);
  const current = currentDocument(stream, request.view.line);
  return {
    link: await linkTo(snapshot, request),
    secretCount: secrets.length,
    secrets: secrets.slice(0, MOST_LISTED).map(({ from, name, reason }) => ({
      line: lines.lineAt(from) + 1,
      name: name.slice(0, 60),
      reason: REASONS[reason],
    })),
    currentDocument: current === undefined ? undefined : stream.analysis(current).title,
  };
}

/** Each is made from the same blanked text as the link, so none can show more than it does. */
export async function prepareExtra(
  stream: Stream,
  request: ShareRequest,
  extra: Extra,
): Promise<string> {
  const { snapshot, secrets } = outgoing(stream, request);
  if (extra === "file") return snapshot.text;
  const link = await linkTo(snapshot, request);
  if (extra === "iframe") return iframeSnippet(link);
  const shared = snapshot.text === stream.text ? stream : createAnalyser().read(snapshot.text);
  return markdownSummary(shared, link, request.withSecrets ? 0 : secrets.length);
}

async function linkTo(snapshot: Snapshot, { address }: ShareRequest): Promise<string> {
  if (new Blob([snapshot.text]).size > LIMITS.textBytes) {
    throw new Error("With its secrets blanked, the text is too large for a link.");
  }
  return address + (await writeLink(snapshot));
}

function outgoing(
  stream: Stream,
  request: ShareRequest,
): { snapshot: Snapshot; secrets: Secret[] } {
  if (stream.overLimit) throw new Error(stream.overLimit);
  const { text, documents } = stream;
  // Always over the whole text: another document may be what shows a value to be secret.
  const all = secretsOf.get(stream) ?? findSecrets(text);
  secretsOf.set(stream, all);
  const alone = request.documentAlone ? currentDocument(stream, request.view.line) : undefined;
  const part: Span = documents[alone ?? -1] ?? { from: 0, to: text.length };
  const secrets = secretsWithin(part, all);
  const snapshot = outgoingSnapshot(
    { text, ...request.view },
    part,
    request.withSecrets ? [] : secrets,
  );
  return { snapshot, secrets };
}

/** The index of the document at a line or just after it, unless it is the only one. */
function currentDocument(stream: Stream, line: number): number | undefined {
  const { documents } = stream;
  const hasContent = (_: unknown, index: number): boolean =>
    stream.analysis(index).status !== "empty";
  const last = documents.findLastIndex(hasContent);
  if (documents.findIndex(hasContent) === last) return undefined;
  const at = documents.findLastIndex((document) => document.line < line);
  const next = documents.findIndex((_, index) => index >= at && hasContent(_, index));
  return next < 0 ? last : next;
}
