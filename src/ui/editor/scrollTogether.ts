import { EditorView } from "@codemirror/view";
import { extend } from "./extensions.ts";

const DOUBLE_CLICK_MILLISECONDS = 400;

function mirror(
  axis: "scrollTop" | "scrollLeft",
  panes: readonly [HTMLElement, HTMLElement],
): void {
  // Where each pane was last seen or put, so that following is not taken for leading.
  const known = new Map(panes.map((pane) => [pane, 0]));
  for (const leader of panes) {
    leader.addEventListener("scroll", () => {
      const position = leader[axis];
      if (position === known.get(leader)) return;
      for (const pane of panes) {
        if (pane !== leader) pane[axis] = position;
        known.set(pane, pane[axis]);
      }
    });
  }
}

/**
 * Keeps two editors with lines of one height line for line. A footer makes the second one
 * shorter, so the first keeps its cursor above that and can scroll as much further.
 */
export function scrollTogether(tall: EditorView, short: EditorView): void {
  mirror("scrollTop", [tall.scrollDOM, short.scrollDOM]);
  mirror("scrollLeft", [tall.scrollDOM, short.scrollDOM]);

  let bottom = 0;
  const resizes = new ResizeObserver(() => {
    const height = short.scrollDOM.clientHeight;
    bottom = height > 0 ? Math.max(tall.scrollDOM.clientHeight - height, 0) : 0;
    tall.scrollDOM.style.setProperty("--room-below", `${bottom}px`);
    short.scrollDOM.scrollTop = tall.scrollDOM.scrollTop;
  });
  resizes.observe(short.scrollDOM);
  extend(
    tall,
    EditorView.scrollMargins.of(() => ({ bottom })),
  );

  // Scrolling at once would move the text under a pointer that is about to click again.
  let timer: ReturnType<typeof setTimeout> | undefined;
  for (const type of ["pointerdown", "wheel", "paste"]) {
    tall.scrollDOM.addEventListener(type, () => clearTimeout(timer), { passive: true });
  }
  tall.contentDOM.addEventListener("click", () => {
    timer = setTimeout(() => tall.dispatch({ scrollIntoView: true }), DOUBLE_CLICK_MILLISECONDS);
  });
}
