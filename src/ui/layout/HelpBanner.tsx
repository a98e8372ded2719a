import type { ReactNode } from "react";
import type { PasteHelp } from "../../core/index.ts";
import { newDraft } from "../../share/draft-ref.ts";
import { open, rewrite } from "../actions/open.ts";
import { isCurrent, type Notice, type PageState, store, usePage } from "../state/store.ts";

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

function limitPassed({ result }: PageState): string | undefined {
  const place = result?.summary.pastLimit;
  return place ? `Line ${place.line + 1}: ${place.why}.` : result?.overLimit;
}

/** Help for text that is not plain YAML, or what keeps it from being checked. */
export function HelpBanner(): ReactNode {
  const help = usePage((page) => page.result?.help);
  const overLimit = usePage(limitPassed);
  const notLoaded = usePage((page) => page.result?.notLoaded);
  if (overLimit) {
    return (
      <div className="banner over-limit" role="alert">
        <p>{overLimit} Your text is untouched in the editor.</p>
      </div>
    );
  }
  if (notLoaded) {
    return (
      <div className="banner" role="alert">
        <p>
          Part of what this text needs could not be loaded, so less is checked. You may be offline,
          or a new version may be out.
        </p>
        <button className="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    );
  }
  if (!help) return null;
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
