import type { DocumentAnalysis, Verdict } from "../analysis.ts";
import type { Inspection } from "../findings/index.ts";
import { excerpt } from "../findings/wording.ts";
import { isLimit } from "../parse/index.ts";
import { likelyReaders, READER_INFO, type Reader } from "../readers/index.ts";
import type { Role } from "../role/types.ts";
import { childNamed, describeOrigin, type Place, type TypedDocument } from "../schema/index.ts";
import { Lines } from "../text/lines.ts";
import { isWrappable } from "./wrap.ts";

const ROLE_WORDS: Readonly<Record<Role, string>> = {
  manifest: "An object with no kind",
  fragment: "A fragment",
  "string-map": "A map of strings",
  "helm-values": "Helm values",
  kustomization: "A kustomization",
  patch: "A patch",
  "json-patch": "A JSON patch",
  template: "A template",
  encrypted: "Encrypted with SOPS",
  "other-tool": "Another tool's file",
};

function titleOf({ role, root, name, part }: TypedDocument, kind: string | undefined): string {
  if (part !== undefined) return part.charAt(0).toUpperCase() + part.slice(1);
  if (kind === undefined) return root ? ROLE_WORDS[role] : "";
  const object = excerpt(name ? `${kind} ${name}` : kind, 100);
  if (role === "patch") return `A patch of ${object}`;
  return role === "encrypted" ? `${object}, encrypted with SOPS` : object;
}

/** The objects that would go to the server: the document, or the items of a list. */
function objectsIn({ role, root }: TypedDocument): readonly Place[] {
  if (role !== "manifest" || !root?.type.resource) return [];
  if (root.type.resource.source !== "list") return [root];
  return childNamed(root, "items")?.children.filter(({ type }) => type.resource) ?? [];
}

function pastLimit({ parsed: { problem, text } }: TypedDocument): DocumentAnalysis["pastLimit"] {
  if (!problem || !isLimit(problem)) return undefined;
  const why = problem.message.charAt(0).toUpperCase() + problem.message.slice(1);
  return { line: new Lines(text).lineAt(problem.from), why };
}

/** One document at a glance. */
export function summarise(
  typed: TypedDocument,
  { findings, unlisted }: Inspection,
  verdictOf: (reader: Reader) => Verdict,
): DocumentAnalysis {
  const { root, parsed, role } = typed;
  const kind = parsed.problem
    ? /^(?: {2})?"?kind"?: *["']?(\w+)/m.exec(parsed.text)?.[1]
    : typed.kind;
  const type = typed.target ?? root?.type;
  const origin = type?.resource?.origin ?? type?.origin;
  const objects = objectsIn(typed);
  const likely = likelyReaders(typed);
  const strictest = likely.find((reader) => READER_INFO[reader].reachesServer) ?? likely[0];
  return {
    status: parsed.problem ? "broken" : root ? "read" : "empty",
    role,
    kind,
    name: typed.name,
    title: titleOf(typed, kind),
    typedBy: origin && describeOrigin(origin),
    wrappable: isWrappable(typed),
    objects: objects.length,
    withoutSchema: objects.flatMap(({ type: { resource } }) =>
      resource?.source === "no-crd" ? resource.kind : [],
    ),
    unchecked: strictest ? verdictOf(strictest).unchecked : [],
    pastLimit: pastLimit(typed),
    values: typed.scalars,
    comments: parsed.comments.length,
    findings,
    unlisted,
  };
}
