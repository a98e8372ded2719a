import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { loadLater } from "../controls/loadLater.tsx";
import { sourceView } from "../editor/source.ts";
import { Findings } from "../findings/Findings.tsx";
import { currentResult, type PageState, store, usePage } from "../state/store.ts";
import { findingCount, isErrorMessage } from "../state/result.ts";
import { type Dividers, Panes } from "./Panes.tsx";

const Sizes = loadLater(async () => (await import("../sizes/Sizes.tsx")).Sizes);

/** Findings come and go with each keystroke, and the panes must not jump with them. */
const TYPING_PAUSE_MILLISECONDS = 700;

/** Whether Findings has nothing to list. Unknown until the result is in. */
function hasNoRows(page: PageState): boolean | undefined {
  const result = currentResult(page);
  return result && (findingCount(result.summary) === 0 || isErrorMessage(result));
}

function useShrunkFindings(): boolean {
  const [shrunk, setShrunk] = useState(() => hasNoRows(store.get()) ?? false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (page: PageState): void => {
      clearTimeout(timer);
      const empty = hasNoRows(page);
      if (empty === undefined || empty === shrunk) return;
      if (page.changedBy !== "typing") return setShrunk(empty);
      timer = setTimeout(() => {
        setShrunk(empty);
        if (!empty && sourceView.hasFocus) {
          requestAnimationFrame(() => sourceView.dispatch({ scrollIntoView: true }));
        }
      }, TYPING_PAUSE_MILLISECONDS);
    };
    follow(store.get());
    const stop = store.subscribe(follow);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [shrunk]);
  return shrunk;
}

/** The panes, and under them the findings and the sizes. */
export function Workspace(): ReactNode {
  const embed = usePage((page) => page.embed);
  // The sizes are worked out after the first result, so their code can wait as well.
  const hasStarted = usePage(
    (page) => page.result !== undefined || page.version > 1 || page.failed,
  );
  const shrunk = useShrunkFindings();
  const [dividers, setDividers] = useState<Dividers>([33, 67]);
  const [first, second] = dividers;
  const columns = [first, second - first, 100 - second].map((share) => `minmax(0, ${share}fr)`);
  return (
    <div
      className={shrunk && !embed ? "workspace no-findings" : "workspace"}
      style={{ "--columns": columns.join(" auto ") } as CSSProperties}
    >
      <Panes dividers={dividers} onMove={setDividers} />
      {!embed && (
        <div className="details">
          <Findings shrunk={shrunk} />
          {hasStarted && <Sizes />}
        </div>
      )}
    </div>
  );
}
