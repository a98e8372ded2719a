import type { ReactNode } from "react";
import type { Fix } from "../../core/index.ts";
import { count } from "../wording.ts";

/** The lines that a fix changes, before and after. `firstLine` is where its document starts. */
export function FixPreview({ fix, firstLine }: { fix: Fix; firstLine: number }): ReactNode {
  const rows = (Row: "del" | "ins", lines: readonly string[], from: number): ReactNode =>
    lines.map((text, index) => (
      <Row key={index} data-line={firstLine + from + index + 1}>
        {text}
      </Row>
    ));
  return (
    <div className="fix-preview">
      {fix.changes.map(({ line, before, after }) => (
        <pre key={line}>
          {rows("del", before, line)}
          {rows("ins", after, line)}
        </pre>
      ))}
      {fix.linesNotShown > 0 && (
        <p className="muted">and {count(fix.linesNotShown, "more line")}</p>
      )}
    </div>
  );
}
