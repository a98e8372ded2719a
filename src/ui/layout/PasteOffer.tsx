import type { ReactNode } from "react";
import type { PasteHelp } from "../../core/index.ts";
import { newDraft } from "../../share/draft-ref.ts";
import { open, rewrite } from "../actions/open.ts";
import { isCurrent, type Notice, store } from "../state/store.ts";

function offerOf(help: PasteHelp): Notice["action"] {
  if (help.kind === "wrapped") {
    return { label: "Take the YAML out", run: () => rewrite(help.yaml, "Took the YAML out.") };
  }
  if (help.kind === "from-server") {
    const run = (): void => rewrite(help.yaml, "Removed what the server added.");
    return { label: "Remove what the server added", run };
  }
  if (help.kind !== "error-message" || help.example === "") return undefined;
  const run = (): void =>
    open(help.example, { draft: newDraft("example", "The cause of an error"), name: "an example" });
  return { label: "Open an example that causes it", run };
}

/** What a pasted text is, if not plain YAML, and what can be done about it. */
export function PasteOffer({ help }: { help: PasteHelp; onClose?: () => void }): ReactNode {
  const offer = offerOf(help);
  return (
    <section className="banner" aria-label="Help">
      <p role="status">{help.message}</p>
      {offer && (
        <button
          className={help.kind === "from-server" ? "button" : "button primary"}
          // The offer was made from the text of the last result.
          onClick={() => isCurrent(store.get()) && offer.run()}
        >
          {offer.label}
        </button>
      )}
    </section>
  );
}
