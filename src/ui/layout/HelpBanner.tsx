import type { ReactNode } from "react";
import { loadLater } from "../controls/loadLater.tsx";
import { type PageState, usePage } from "../state/store.ts";

const PasteOffer = loadLater(async () => (await import("./PasteOffer.tsx")).PasteOffer);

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
  return help && <PasteOffer help={help} />;
}
