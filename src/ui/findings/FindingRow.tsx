import type { MouseEvent, ReactNode } from "react";
import type { Outcome, Reader } from "../../core/index.ts";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { SIGNS, Status } from "../controls/Status.tsx";
import { goToFinding } from "./cards.ts";
import { usePage } from "../state/store.ts";
import { count } from "../wording.ts";
import { FixButton, quickFixesOf } from "./FixButton.tsx";

function Stored({ outcome }: { outcome?: Outcome }): ReactNode {
  if (!outcome) return <span className="muted">–</span>;
  if (outcome.kind === "refused") return <Status tone="error">refused</Status>;
  if (outcome.kind === "dropped") return <Status tone="warning">key dropped</Status>;
  if (outcome.kind === "kept") return <code title={outcome.stored}>{outcome.stored}</code>;
  return (
    <code className="chip" title={outcome.stored}>
      {outcome.stored || <i>nothing</i>}
    </code>
  );
}

interface Props {
  readonly placed: PlacedFinding;
  readonly index: number;
  readonly readers: readonly Reader[];
  readonly version: number;
}

export function FindingRow({ placed, index, readers, version }: Props): ReactNode {
  const { finding, offset, cause } = placed;
  const input = cause ? cause.input : "text";
  // A line of the template needs no file name.
  const file = cause && input !== "text" ? cause.file.replace(/.*\//, "") : undefined;
  const go = (focusCard?: boolean): void =>
    input && goToFinding(offset + finding.from, input, focusCard);
  const line = placed.line + finding.line + 1;
  const selected = usePage((page) => page.line === line && !file);
  const suggestions = finding.fixes.filter(({ sure }) => !sure);
  const onClick = ({ target, detail }: MouseEvent): void => {
    if (detail <= 1 && !(target as Element).closest(".fix")) go();
  };
  return (
    <tr aria-rowindex={index + 2} className={selected ? "selected" : undefined} onClick={onClick}>
      <td className="line">
        <button
          aria-label={`Line ${line}${file ? ` of ${file}` : ""}, ${finding.severity}`}
          title={finding.severity}
        >
          <span className={`sign ${finding.severity}`}>{SIGNS[finding.severity]}</span>
          {line}
        </button>
      </td>
      <td className="field-path" title={finding.field}>
        <code>
          <bdi>{file ? `${finding.field} (${file})`.trim() : finding.field}</bdi>
        </code>
      </td>
      <td className="wrote" title={finding.wrote}>
        <code>{finding.wrote}</code>
      </td>
      {readers.map((reader) => (
        <td key={reader} className="stores">
          <Stored outcome={finding.outcomes[reader]} />
        </td>
      ))}
      <td className="why" title={finding.message}>
        <span>{finding.why}</span>
      </td>
      <td className="fixes">
        <div>
          {suggestions.length > 0 ? (
            <button
              className="button small fix"
              aria-haspopup="dialog"
              title="Shows the lines that it changes"
              onClick={() => go(true)}
            >
              <span>
                {suggestions.length > 1
                  ? count(suggestions.length, "suggestion")
                  : suggestions[0]?.label}
                …
              </span>
            </button>
          ) : (
            quickFixesOf(finding).map((each, nth) => (
              <FixButton key={nth} {...each} {...{ placed, version }} />
            ))
          )}
        </div>
      </td>
    </tr>
  );
}
