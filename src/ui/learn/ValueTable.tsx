import { type ReactNode, useCallback, useState } from "react";
import { type Outcome, READER_INFO, READERS, type ValueRow } from "../../core/index.ts";
import { CLASSIC_VALUES } from "../../learn/index.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Status } from "../controls/Status.tsx";
import { useSideCall } from "../share/useSideCall.ts";

const STYLES = ["bare", "quoted"] as const;

export function ValueTable({ onClose }: { onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState("");
  const [style, setStyle] = useState<(typeof STYLES)[number]>("bare");
  const classic = useSideCall(useCallback((worker) => worker.tryValues(CLASSIC_VALUES), []));
  const own = useSideCall(useCallback((worker) => worker.tryValues(typed ? [typed] : []), [typed]));
  const rows = classic.value?.map((tried) => tried[style]) ?? [];
  const ownRows = own.latest?.flatMap(({ bare, quoted }) => [bare, quoted]) ?? [];
  const error = classic.error ?? own.error;
  const count = (kind: Outcome["kind"]): number =>
    rows.filter(({ outcomes }) => outcomes.apply.kind === kind).length;

  return (
    <Dialog title="Value table" wide onClose={onClose}>
      <div className="value-controls">
        <label>
          Try a value
          <input
            className="field"
            value={typed}
            maxLength={200}
            placeholder="0x1F, 1e3, 12:30, 2024-01-01"
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
        <div className="actions" role="group" aria-label="Write the classic values">
          {STYLES.map((each) => (
            <button
              key={each}
              className="button"
              aria-pressed={each === style}
              onClick={() => setStyle(each)}
            >
              {each === "bare" ? "Bare" : "Quoted"}
            </button>
          ))}
        </div>
      </div>
      <p role="status">
        {error && <Status tone="error">{error}</Status>}
        {rows.length > 0 &&
          `Each value stands in a ConfigMap's data. Of these ${rows.length}, ${style}, kubectl apply refuses ${count("refused")}, drops ${count("dropped")} and keeps ${count("kept")}.`}
      </p>
      <div className="value-table" role="group" aria-label="Values" tabIndex={0}>
        <table aria-busy={!classic.value || !own.value}>
          <thead>
            <tr>
              <th scope="col">Written</th>
              {READERS.map((reader) => (
                <th key={reader} scope="col">
                  {READER_INFO[reader].variant ? (
                    <>
                      {READER_INFO[reader].tool}
                      <br />
                      {READER_INFO[reader].variant}
                    </>
                  ) : (
                    READER_INFO[reader].label
                  )}
                </th>
              ))}
              <th scope="col">YAML 1.1</th>
            </tr>
          </thead>
          <tbody className="own" aria-live="polite">
            {ownRows.map((row, index) => (
              <Row key={index} row={row} />
            ))}
          </tbody>
          <tbody>
            {rows.map((row) => (
              <Row key={row.written} row={row} />
            ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}

function Row({ row: { written, outcomes, findings, yaml11 } }: { row: ValueRow }): ReactNode {
  // No reader changes it, and yet it is hardly what was meant.
  const doubt = READERS.every((reader) => outcomes[reader].kind === "kept")
    ? findings[0]
    : undefined;
  return (
    <tr>
      <th scope="row">
        {written}
        {doubt && (
          <small>
            <Status tone={doubt.severity}>{doubt.why}</Status>
          </small>
        )}
      </th>
      {READERS.map((reader) => (
        <td key={reader}>
          <Cell outcome={outcomes[reader]} isDoubtful={doubt !== undefined} />
        </td>
      ))}
      <td>{yaml11}</td>
    </tr>
  );
}

function Cell({ outcome, isDoubtful }: { outcome: Outcome; isDoubtful: boolean }): ReactNode {
  const { kind, stored } = outcome;
  if (kind === "kept") return isDoubtful ? <Status tone="warning">{stored}</Status> : stored;
  if (kind === "refused") return <Status tone="error">refused</Status>;
  if (kind === "dropped") return <Status tone="warning">dropped</Status>;
  return (
    <Status tone="warning">
      <span className="visually-hidden">changed to </span>
      {stored || "(nothing)"}
    </Status>
  );
}
