import type { ReactNode } from "react";
import { Status } from "../controls/Status.tsx";

/** A Discord message holds this many characters, the fewest among common chat tools. */
const CHAT_CHARACTERS = 2000;
/** Chromium opens no longer address. */
const BROWSER_CHARACTERS = 2 * 1024 * 1024;

export function LinkLength({ length, canCut }: { length: number; canCut: boolean }): ReactNode {
  const size = `${length.toLocaleString("en")} characters`;
  const advice = canCut
    ? "Share only the current document, or download the file."
    : "Download the file and send that instead.";
  return (
    <p aria-live="polite">
      {length <= CHAT_CHARACTERS ? (
        // No tick, which beside a link would read as "safe to send".
        <span className="muted">{size}: short enough for chat.</span>
      ) : length <= BROWSER_CHARACTERS ? (
        <Status tone="warning">
          {size}: chat tools are likely to cut it. {advice}
        </Status>
      ) : (
        <Status tone="error">
          {size}: chat tools will cut it, and browsers may not open it. {advice}
        </Status>
      )}
    </p>
  );
}
