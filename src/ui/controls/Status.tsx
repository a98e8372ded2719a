import type { ReactNode } from "react";
import type { Severity } from "../../core/index.ts";

export type Tone = Severity | "ok";

/** Each tone has its own shape, so that nothing is told by colour alone. */
export const SIGNS: Readonly<Record<Tone, string>> = {
  error: "✕",
  warning: "▲",
  note: "○",
  ok: "✓",
};

export function Status({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={`status ${tone}`}>
      <span className="sign" aria-hidden="true">
        {SIGNS[tone]}&nbsp;
      </span>
      {children}
    </span>
  );
}
