import { store } from "../state/store.ts";

/**
 * When the control in use is removed or disabled, the browser drops the focus to the top of the
 * page. This moves it to the heading of the control's pane instead, or else of the source.
 */
export function keepFocus(): void {
  let last: { control: Element; pane: Element | null } | undefined;
  let frame = 0;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) last = { control: target, pane: target.closest(".pane") };
  });
  const recover = (): void => {
    frame = 0;
    if (!last || (last.control.isConnected && !last.control.matches(":disabled"))) return;
    const { control, pane } = last;
    last = undefined;
    const { activeElement, body } = document;
    if (!document.hasFocus() || (activeElement !== body && activeElement !== control)) return;
    const heading = pane?.isConnected ? pane.querySelector("h2") : null;
    (heading ?? document.querySelector<HTMLElement>(".pane:not([hidden]) h2"))?.focus({
      preventScroll: true,
    });
  };
  store.subscribe(() => (frame ||= requestAnimationFrame(recover)));
}
