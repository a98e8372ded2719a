import { EditorView } from "@codemirror/view";
import { extend } from "./extensions.ts";

const DOUBLE_CLICK_MILLISECONDS = 400;
/** The share of a pane that may be kept clear of the cursor. More would scroll it out of sight. */
const WIDEST_MARGIN = 0.4;

/** The scroll position at which `follower` starts with the same part of the same line. */
function matchingTop(leader: EditorView, follower: EditorView): number {
  const { scrollTop } = leader.scrollDOM;
  const block = leader.lineBlockAtHeight(scrollTop);
  const { doc } = follower.state;
  const line = doc.line(Math.min(leader.state.doc.lineAt(block.from).number, doc.lines));
  return follower.lineBlockAt(line.from).top + scrollTop - block.top;
}

/** A footer makes one pane shorter, so the other can scroll as much further. */
function evenOutHeights(views: readonly EditorView[], then: () => void): void {
  const resizes = new ResizeObserver(() => {
    const heights = views.map(({ scrollDOM }) => scrollDOM.clientHeight || Infinity);
    for (const { scrollDOM } of views) {
      const room = Math.max(scrollDOM.clientHeight - Math.min(...heights), 0);
      scrollDOM.style.setProperty("--room-below", `${room}px`);
    }
    then();
  });
  for (const { scrollDOM } of views) resizes.observe(scrollDOM);
}

/** Keeps the cursor of `input` high enough for its line to show in `output` too. */
function keepCursorInBoth(input: EditorView, output: EditorView): void {
  // The editor's own margins would also hide every card of a line within them.
  const scrollFurther = EditorView.scrollHandler.of(({ scrollDOM }, { head }) => {
    const [own, other] = [scrollDOM.clientHeight, output.scrollDOM.clientHeight];
    const room = other > 0 ? Math.max(Math.min(own, other), own * (1 - WIDEST_MARGIN)) : own;
    const bottom =
      input.lineBlockAt(head).top + input.documentPadding.top + input.defaultLineHeight;
    if (bottom - room > scrollDOM.scrollTop) scrollDOM.scrollTop = bottom - room;
    return false;
  });
  extend(input, scrollFurther);

  // Scrolling at once would move the text under a pointer that is about to click again.
  let timer: ReturnType<typeof setTimeout> | undefined;
  for (const type of ["pointerdown", "wheel", "paste"]) {
    input.scrollDOM.addEventListener(type, () => clearTimeout(timer), { passive: true });
  }
  input.contentDOM.addEventListener("click", () => {
    timer = setTimeout(() => input.dispatch({ scrollIntoView: true }), DOUBLE_CLICK_MILLISECONDS);
  });
}

/** Keeps two editors level, for as long as they are line for line. */
export function scrollTogether(
  input: EditorView,
  output: EditorView,
  isLineForLine: () => boolean,
): void {
  const views = [input, output];
  const place = ({ scrollDOM }: EditorView): string =>
    `${scrollDOM.scrollTop} ${scrollDOM.scrollLeft}`;
  // Where each pane was last seen or put, so that following is not taken for leading.
  const known = new Map<EditorView, string>();
  let leader = input;
  const follow = (): void => {
    const follower = leader === input ? output : input;
    if (leader.scrollDOM.clientHeight === 0 || !isLineForLine()) return;
    follower.scrollDOM.scrollTo(leader.scrollDOM.scrollLeft, matchingTop(leader, follower));
    for (const view of views) known.set(view, place(view));
  };
  for (const view of views) {
    view.scrollDOM.addEventListener("scroll", () => {
      if (place(view) === known.get(view)) return;
      leader = view;
      follow();
    });
    // Wrapped lines get their true heights only as they come into view.
    const onMeasured = EditorView.updateListener.of(({ heightChanged }) => {
      if (heightChanged && view.lineWrapping) queueMicrotask(follow);
    });
    extend(view, onMeasured);
  }
  evenOutHeights(views, () => {
    if (input.scrollDOM.clientHeight > 0) leader = input;
    follow();
  });
  keepCursorInBoth(input, output);
}
