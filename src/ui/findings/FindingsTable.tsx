import { type ReactNode, useEffect, useRef } from "react";
import { type Reader, READER_INFO } from "../../core/index.ts";
import { THREE_PANES, useNarrowerThan } from "../layout/useNarrowerThan.ts";
import type { Result } from "../state/result.ts";
import { store } from "../state/store.ts";
import { FindingRow } from "./FindingRow.tsx";
import { useRowsInView } from "./useRowsInView.ts";

/** The worker is asked for whole pages of rows, so that most scrolling asks for nothing. */
const PAGE = 12;

const REM = parseFloat(getComputedStyle(document.documentElement).fontSize);

function heading(reader: Reader): string {
  const { label, variant, verb } = READER_INFO[reader];
  return variant ? label : `${label} ${verb}`;
}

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

  const readers = result.summary.columns;
  return (
    <div className="findings-scroller answer" ref={scroller}>
      <table aria-rowcount={total + 1} data-columns={readers.length}>
        <thead>
          <tr aria-rowindex={1}>
            <th className="line">Line</th>
            <th className="field-path">Field</th>
            <th className="wrote">You wrote</th>
            {readers.map((reader) => (
              <th key={reader} className="stores" title={heading(reader)}>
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
