import { type ReactNode, useState } from "react";
import { goToLine } from "../editor/goTo.ts";
import { figure } from "../wording.ts";

const LINES_AT_FIRST = 8;
const MORE_LINES = 200;

/** Leads to a line of the source, given from 0. */
export function LineLink({ line, short }: { line: number; short?: boolean }): ReactNode {
  return (
    <button
      className={short ? "link line-link short" : "link line-link"}
      aria-label={`Line ${line + 1}`}
      onClick={() => goToLine(line)}
    >
      {short ? line + 1 : `Line ${line + 1}`}
    </button>
  );
}

/** "Lines 4 8 19", each a link. */
export function LineLinks({
  lines,
  name = "Line",
}: {
  lines: ArrayLike<number>;
  name?: string;
}): ReactNode {
  const [shown, setShown] = useState(LINES_AT_FIRST);
  return (
    <>
      {lines.length > 0 && (lines.length === 1 ? name : `${name}s`)}
      {Array.from({ length: Math.min(lines.length, shown) }, (_, index) => (
        <LineLink key={index} line={lines[index] ?? 0} short />
      ))}
      {lines.length > shown && (
        <button className="link" onClick={() => setShown(shown + MORE_LINES)}>
          and {figure(lines.length - shown)} more
        </button>
      )}
    </>
  );
}
