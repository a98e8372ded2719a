import { type RefObject, useEffect, useState } from "react";
import type { Span } from "../../core/index.ts";

/** Rows beyond the edges, so that Tab can reach them and scroll on. */
const SPARE_ROWS = 2;

/** Which of a scroller's rows, all of one height, are in or next to view. */
export function useRowsInView(
  scroller: RefObject<HTMLElement | null>,
  rowHeight: number,
  total: number,
): Span {
  const [first, setFirst] = useState(0);
  const [fitting, setFitting] = useState(6);
  useEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => {
      setFirst(Math.floor(element.scrollTop / rowHeight));
      setFitting(Math.ceil(element.clientHeight / rowHeight));
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      resizes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller, rowHeight]);
  return {
    from: Math.max(Math.min(first, total - fitting) - SPARE_ROWS, 0),
    to: Math.min(first + fitting + SPARE_ROWS, total),
  };
}
