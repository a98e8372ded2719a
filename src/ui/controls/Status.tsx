import type { ReactNode } from "react";
import type { Phrase } from "../../worker/protocol.ts";

export type Tone = Phrase["tone"];

/** Each tone has its own shape, so that nothing is told by colour alone. */
export const SIGNS: Readonly<Record<Tone, string>> = {
  error: "✕",
  warning: "▲",
  note: "○",
  ok: "✓",
};

export function Phrases({ phrases }: { phrases: readonly Phrase[] }): ReactNode {
  return (
    <span className="phrases" title={phrases.map(({ text }) => text).join(". ")}>
      {phrases.map(({ tone, text }, index) => (
        <Status key={index} tone={tone}>
          {text}{" "}
        </Status>
      ))}
    </span>
  );
}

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
