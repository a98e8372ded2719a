import type { ReactNode } from "react";
import { goToLine } from "../editor/goTo.ts";

/** Leads to a line of the source, given from 0. */
export function LineLink({ line, short }: { line: number; short?: boolean }): ReactNode {
  return (
    <button
      className="link line-link"
      aria-label={`Line ${line + 1}`}
      onClick={() => goToLine(line)}
    >
      {short ? line + 1 : `Line ${line + 1}`}
    </button>
  );
}
