import type { ReactNode } from "react";
import type { PasteHelp } from "../../core/index.ts";
import { newDraft } from "../../share/draft-ref.ts";
import { copy } from "../controls/copy.ts";
import { open, rewrite } from "../actions/open.ts";
import { isCurrent, type PageState, store, usePage } from "../state/store.ts";

/** An offer is made from the text of the last result. */
const ifCurrent = (act: () => void) => (): void => {
  if (isCurrent(store.get())) act();
};

const openExample = (text: string): void =>
  open(text, { draft: newDraft("example", "The cause of an error"), name: "an example" });

function Offer({ help }: { help: PasteHelp }): ReactNode {
  switch (help.kind) {
    case "wrapped":
      return (
        <button
          className="button primary"
          onClick={ifCurrent(() => rewrite(help.yaml, "Took the YAML out."))}
        >
          Take the YAML out
        </button>
      );
    case "error-message":
      return (
        <button className="button primary" onClick={ifCurrent(() => openExample(help.example))}>
          Open an example that causes it
        </button>
      );
    case "template":
      return (
        <>
          <code className="command">{help.command}</code>
          <button className="button" onClick={() => void copy(help.command, "the command")}>
            Copy command
          </button>
        </>
      );
  }
}

function limitPassed({ result }: PageState): string | undefined {
  const place = result?.summary.pastLimit;
  return place ? `Line ${place.line + 1}: ${place.why}.` : result?.overLimit;
}

/** Help for text that is not plain YAML, or the limit that the text is past. */
export function HelpBanner(): ReactNode {
  const help = usePage((page) => page.result?.help);
  const overLimit = usePage(limitPassed);
  const notLoaded = usePage((page) => page.result?.notLoaded);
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
  if (overLimit) {
    return (
      <div className="banner over-limit" role="alert">
        <p>{overLimit} Your text is untouched in the editor.</p>
      </div>
    );
  }
  return (
    help && (
      <section className="banner" aria-label="Help">
        <p role="status">{help.message}</p>
        <Offer help={help} />
      </section>
    )
  );
}
