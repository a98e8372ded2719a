import { EditorView } from "@codemirror/view";
import { extend } from "./extensions.ts";

const DOUBLE_CLICK_MILLISECONDS = 400;

function mirrorScrolling(one: HTMLElement, other: HTMLElement): void {
  const echoes = new Set<HTMLElement>();
  const lead = (leader: HTMLElement, follower: HTMLElement): void =>
    leader.addEventListener("scroll", () => {
      if (echoes.delete(leader)) return;
      const before = follower.scrollTop;
      follower.scrollTop = leader.scrollTop;
      if (follower.scrollTop !== before) echoes.add(follower);
    });
  lead(one, other);
  lead(other, one);
}

/**
 * Keeps two editors with lines of one height line for line. A footer makes the second one
 * shorter, so the first keeps its cursor above that and can scroll as much further.
 */
export function scrollTogether(tall: EditorView, short: EditorView): void {
  mirrorScrolling(tall.scrollDOM, short.scrollDOM);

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
  for (const type of ["pointerdown", "wheel"]) {
    tall.scrollDOM.addEventListener(type, () => clearTimeout(timer), { passive: true });
  }
  tall.contentDOM.addEventListener("click", () => {
    timer = setTimeout(() => tall.dispatch({ scrollIntoView: true }), DOUBLE_CLICK_MILLISECONDS);
  });
}
