import { useSyncExternalStore } from "react";

/** The same width as in the style sheets. */
const NARROW = matchMedia("(width < 52rem)");

function onChange(notify: () => void): () => void {
  NARROW.addEventListener("change", notify);
  return () => NARROW.removeEventListener("change", notify);
}

/** Whether there is room for only one pane. */
export const useNarrow = (): boolean => useSyncExternalStore(onChange, () => NARROW.matches);
