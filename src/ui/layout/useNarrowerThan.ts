import { useSyncExternalStore } from "react";

/** Too narrow for three panes. The style sheets use the same width. */
export const THREE_PANES = matchMedia("(width < 60rem)");
export const TWO_PANES = matchMedia("(width < 36rem)");

function onResize(notify: () => void): () => void {
  addEventListener("resize", notify);
  return () => removeEventListener("resize", notify);
}

export const useNarrowerThan = (width: MediaQueryList): boolean =>
  useSyncExternalStore(onResize, () => width.matches);
