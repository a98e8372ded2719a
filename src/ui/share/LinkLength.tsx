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
        <Status tone="ok">{size}: short enough for chat.</Status>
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
