import type { KeyboardEvent, PointerEvent, ReactNode } from "react";

const KEY_STEP = 5;

interface Props {
  readonly label: string;
  /** Where it stands, and may stand, in percent of the workspace's width. */
  readonly at: number;
  readonly min: number;
  readonly max: number;
  readonly onMove: (to: number) => void;
}

/** The gap between two panes, moved by dragging or with the arrow keys. */
export function Separator({ label, at, min, max, onMove }: Props): ReactNode {
  const move = (to: number): void => onMove(Math.min(Math.max(to, min), max));
  const onPointerMove = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    const workspace = currentTarget.closest(".workspace");
    if (!currentTarget.hasPointerCapture(pointerId) || !workspace) return;
    const { left, width } = workspace.getBoundingClientRect();
    move(((clientX - left) / width) * 100);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: at - KEY_STEP, ArrowRight: at + KEY_STEP, Home: min, End: max }[
      event.key
    ];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(to);
  };
  return (
    <div
      className="separator"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={Math.round(at)}
      aria-valuemin={Math.round(min)}
      aria-valuemax={Math.round(max)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}
