import type { MouseEvent, ReactNode } from "react";
import type { Outcome, Reader } from "../../core/index.ts";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { SIGNS, Status } from "../controls/Status.tsx";
import { goToFinding } from "./cards.tsx";
import { usePage } from "../state/store.ts";
import { FixButton, remediesOf } from "./FixButtons.tsx";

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
  readonly onFixed: () => void;
}

export function FindingRow({ placed, index, readers, version, onFixed }: Props): ReactNode {
  const { finding, offset } = placed;
  const line = placed.line + finding.line + 1;
  const selected = usePage((page) => page.line === line);
  const onClick = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest(".fix")) goToFinding(offset + finding.from);
  };
  return (
    <tr aria-rowindex={index + 2} className={selected ? "selected" : undefined} onClick={onClick}>
      <td className="line">
        <button aria-label={`Line ${line}, ${finding.severity}`} title={finding.severity}>
          <span className={`sign ${finding.severity}`}>{SIGNS[finding.severity]}</span>
          {line}
        </button>
      </td>
      <td className="field-path" title={finding.field}>
        <code>
          <bdi>{finding.field}</bdi>
        </code>
      </td>
      <td className="wrote" title={finding.wrote}>
        <code>{finding.wrote}</code>
      </td>
      {readers.map((reader) => (
        <td key={reader} className="stores">
          <Stored outcome={finding.rule === "limit" ? undefined : finding.outcomes[reader]} />
        </td>
      ))}
      <td className="why" title={finding.message}>
        <span>{finding.why}</span>
      </td>
      <td className="fixes">
        <div>
          {remediesOf(finding).map((remedy, each) => (
            <FixButton
              key={each}
              remedy={remedy}
              placed={placed}
              version={version}
              onDone={remedy.fix && onFixed}
            />
          ))}
        </div>
      </td>
    </tr>
  );
}
