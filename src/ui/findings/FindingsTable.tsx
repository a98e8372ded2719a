import { type ReactNode, useEffect, useRef } from "react";
import type { Reader } from "../../core/index.ts";
import { THREE_PANES, useNarrowerThan } from "../layout/useNarrowerThan.ts";
import { READER_NAMES } from "../readerNames.ts";
import type { Result } from "../state/result.ts";
import { store } from "../state/store.ts";
import { isKubectl } from "../verdicts.ts";
import { FindingRow } from "./FindingRow.tsx";
import { useRowsInView } from "./useRowsInView.ts";

/** The worker is asked for whole pages of rows, so that most scrolling asks for nothing. */
const PAGE = 12;

const REM = parseFloat(getComputedStyle(document.documentElement).fontSize);

/** A reader that changes values silently beside one that refuses them, the chosen one included. */
function columnsFor({ wanted: { reader }, summary }: Result): Reader[] {
  if (summary.tallies.apply.answeredDocuments === 0) return ["go", "helm"];
  return [reader === "helm" ? "helm" : "go", isKubectl(reader) ? reader : "apply"];
}

const heading = (reader: Reader): string =>
  reader === "go" ? "Go stores" : reader === "helm" ? "Helm prints" : READER_NAMES[reader].name;

export function FindingsTable({ result, total }: { result: Result; total: number }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // A narrow screen gives each finding four lines.
  const rowHeight = Math.round((useNarrowerThan(THREE_PANES) ? 7 : 2) * REM);
  const inView = useRowsInView(scroller, rowHeight, total);
  const from = Math.floor(inView.from / PAGE) * PAGE;
  const to = Math.ceil(inView.to / PAGE) * PAGE;
  useEffect(() => {
    const { rows } = store.get();
    if (rows.from !== from || rows.to !== to) store.set({ rows: { from, to } });
  }, [from, to]);

  const readers = columnsFor(result);
  return (
    <div className="findings-scroller answer" ref={scroller}>
      <table aria-rowcount={total + 1}>
        <thead>
          <tr aria-rowindex={1}>
            <th className="line">Line</th>
            <th className="field-path">Field</th>
            <th className="wrote">You wrote</th>
            {readers.map((reader) => (
              <th key={reader} className="stores">
                {heading(reader)}
              </th>
            ))}
            <th className="why">Why</th>
            <th className="fixes">Fix</th>
          </tr>
        </thead>
        <tbody
          style={{
            height: total * rowHeight,
            paddingTop: inView.from * rowHeight,
            gridAutoRows: rowHeight,
          }}
        >
          {Array.from({ length: inView.to - inView.from }, (_, nth) => {
            const index = inView.from + nth;
            const placed = result.rows[index - result.wanted.rows.from];
            return placed ? (
              <FindingRow key={index} {...{ placed, index, readers }} version={result.version} />
            ) : (
              <tr key={index} aria-hidden="true" />
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
