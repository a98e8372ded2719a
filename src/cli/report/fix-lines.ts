import { counted, type Fix } from "../../core/index.ts";
import type { FixLine, Remark } from "./remarks.ts";

export function fixesOf({ finding }: Remark): Fix[] {
  const choices = finding?.question?.choices;
  return [...(finding?.fixes ?? []), choices?.text.fix, choices?.value.fix].filter(
    (fix) => fix !== undefined,
  );
}

export function fixLinesOf(
  { finding, document, fixLines = [] }: Remark,
  isMasked: boolean,
): FixLine[] {
  if (!finding) return isMasked ? [] : [...fixLines];
  function previewOf({ preview, changes, linesNotShown, label }: Fix, caption?: string): string {
    if (!preview) return caption ?? label;
    const line = changes[0]?.line ?? finding?.line ?? 0;
    const more = changes.reduce((sum, { after }) => sum + after.length, linesNotShown - 1);
    const notes = [
      caption,
      line !== finding?.line && `on line ${(document?.line ?? 0) + line + 1}`,
      more > 0 && `and ${counted(more, "more line")}`,
    ].filter(Boolean);
    return notes.length > 0 ? `${preview}  (${notes.join(", ")})` : preview;
  }
  const [first] = finding.fixes;
  if (first?.sure) {
    return [{ label: "fix", text: isMasked ? "check --fix mends it" : previewOf(first) }];
  }
  if (isMasked) return [];
  const choices = Object.values(finding.question?.choices ?? {});
  return [
    ...finding.fixes.map((fix, index) => ({
      label: index === 0 ? ("suggestion" as const) : ("or" as const),
      text: previewOf(fix, fix.label),
    })),
    ...choices.map(({ label, fix }, index) => ({
      label: index === 0 ? ("either" as const) : ("or" as const),
      text: fix ? previewOf(fix, label) : label,
    })),
  ];
}
