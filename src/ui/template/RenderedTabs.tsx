import { type ReactNode, useEffect, useRef } from "react";
import { type Reader, READERS } from "../../core/index.ts";
import { rendersTemplates } from "../../worker/tools.ts";
import { Switch } from "../controls/Switch.tsx";
import { store, usePage } from "../state/store.ts";

const VIEWS = ["Rendered text", "Stored"] as const;

/** The rendered text is the view of the reader that renders it, so these tabs choose a reader. */
export function RenderedTabs(): ReactNode {
  const reader = usePage((page) => page.reader);
  const storing = useRef<Reader>(READERS.find((each) => !rendersTemplates(each)));
  useEffect(() => {
    if (!rendersTemplates(reader)) storing.current = reader;
  }, [reader]);
  const choose = (view: (typeof VIEWS)[number]): void =>
    store.set({
      reader: (view === "Stored" ? storing.current : READERS.find(rendersTemplates)) ?? reader,
    });
  return (
    <Switch
      kind="tabs"
      label="View of the result"
      className="format-tabs rendered-tabs"
      values={VIEWS}
      chosen={rendersTemplates(reader) ? "Rendered text" : "Stored"}
      onChoose={choose}
    >
      {(view) => view}
    </Switch>
  );
}
