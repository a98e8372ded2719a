import type { ReactNode } from "react";
import { type Example, EXAMPLES } from "../../learn/examples/index.ts";
import { newDraft } from "../../share/draft-ref.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { open } from "../actions/open.ts";
import "./learn.css";

export function ExamplesDialog({ onClose }: { onClose: () => void }): ReactNode {
  function choose({ text, values, reader, title }: Example): void {
    onClose();
    open(text, { values, reader, draft: newDraft("example", title), name: "the example" });
  }

  return (
    <Dialog title="Examples" onClose={onClose}>
      <ul className="choices">
        {EXAMPLES.map((example) => (
          <li key={example.title}>
            <button onClick={() => choose(example)}>
              <strong>{example.title}</strong> <code className="muted">{example.sample}</code>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
