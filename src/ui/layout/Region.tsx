import type { ReactNode } from "react";
import { isCurrent, usePage } from "../state/store.ts";

interface Props {
  readonly name: string;
  readonly className: string;
  readonly hidden?: boolean;
  readonly children: ReactNode;
}

/** A named part of the page that shows results. It is busy while they are not current. */
export function Region({ name, className, hidden, children }: Props): ReactNode {
  const busy = usePage((page) => !isCurrent(page) && !page.failed);
  return (
    <section aria-label={name} aria-busy={busy} className={className} hidden={hidden}>
      {children}
    </section>
  );
}
