import { createAnalyser } from "../../core/index.ts";
import { readLink } from "../link.ts";
import { prepareShare, type ShareRequest } from "../prepare.ts";
import { DEFAULT_VIEW, type Snapshot } from "../snapshot.ts";

export const object = (kind: string, body: string) =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: app\n${body}`;

/** What the dialog has, and what its link opens. */
export async function share(
  given: string | Partial<Snapshot>,
  choices: Partial<ShareRequest> = {},
) {
  const snapshot = {
    ...DEFAULT_VIEW,
    text: "",
    ...(typeof given === "string" ? { text: given } : given),
  };
  const shared = await prepareShare(snapshot, {
    address: "https://example.com/play/",
    blanking: "secrets",
    overrides: new Map(),
    documentAlone: false,
    ...choices,
  });
  const link = await readLink(new URL(shared.link).hash);
  return { ...shared, sent: (link as { snapshot: Snapshot }).snapshot };
}

/** The line, severity and rule of each finding. */
export function findingsOf(text: string) {
  const stream = createAnalyser().read(text);
  return stream.documents.flatMap(({ line }, index) =>
    stream
      .analysis(index)
      .findings.map((each) => `${line + each.line + 1} ${each.severity} ${each.rule}`),
  );
}
