import type { ReactNode } from "react";
import { isCurrent, type PageState, store } from "../state/store.ts";

/** Most results arrive within a frame, and fading for those would only flicker. */
const FADE_AFTER_MILLISECONDS = 100;

/** This runs twice for each keystroke, so it sets the two attributes without a render. */
function markWhileStale(section: HTMLElement): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const mark = (page: PageState): void => {
    const busy = !isCurrent(page) && !page.failed;
    if (section.ariaBusy === String(busy)) return;
    section.ariaBusy = String(busy);
    clearTimeout(timer);
    if (busy) timer = setTimeout(() => (section.dataset.stale = ""), FADE_AFTER_MILLISECONDS);
    else delete section.dataset.stale;
  };
  mark(store.get());
  return store.subscribe(mark);
}

interface Props {
  readonly name: string;
  readonly className: string;
  readonly hidden?: boolean;
  readonly children: ReactNode;
}

/** A named part of the page that shows results. It is busy while they are not current. */
export function Region({ name, className, hidden, children }: Props): ReactNode {
  return (
    <section ref={markWhileStale} aria-label={name} className={className} hidden={hidden}>
      {children}
    </section>
  );
}
