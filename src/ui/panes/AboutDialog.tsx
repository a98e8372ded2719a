import type { ReactNode } from "react";
import { READER_INFO } from "../../core/index.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { store, usePage } from "../state/store.ts";

/** What holds for every answer of the chosen reader, and where the field types come from. */
export function AboutDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { label, shows, caveat } = READER_INFO[usePage((page) => page.reader)];
  const summary = usePage((page) => page.result?.summary);
  const schemas = usePage((page) => page.schemas);
  return (
    <Dialog title={`About ${label}`} onClose={onClose}>
      <p>
        The middle pane shows {shows}. {caveat}
      </p>
      {summary?.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <p>
        {summary &&
          summary.typedBy.length > 0 &&
          `Field types are from ${summary.typedBy.join(", ")}. `}
        Drop a CRD file on the page to add its types.
      </p>
      {schemas.length > 0 && (
        <p>
          Added: {schemas.map(({ name }) => name).join(", ")}.{" "}
          <button className="link" onClick={() => store.set({ schemas: [] })}>
            Remove
          </button>
        </p>
      )}
      <p className="small-print">
        <a href="./licenses.txt" target="_blank" rel="noopener">
          Licences of the libraries and schemas
        </a>
      </p>
    </Dialog>
  );
}
