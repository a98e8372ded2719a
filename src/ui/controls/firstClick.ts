import type { MouseEvent } from "react";

/** Ignores the second click of a double click, which lands on whatever the first one put there. */
export const firstClick =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail <= 1) act();
  };
