import { type ReactNode, useState } from "react";
import { usePage } from "../state/store.ts";
import { loadLater } from "./loadLater.tsx";

const ShareDialog = loadLater(async () => (await import("./ShareDialog.tsx")).ShareDialog);

export function ShareButton(): ReactNode {
  const [pressedAt, setPressedAt] = useState<number>();
  const embed = usePage((page) => page.embed);
  return (
    <>
      {embed && (
        <a
          className="button"
          href={location.href.replace(/&embed(?:=\w*)?(?=&|$)/, "")}
          target="_blank"
          rel="noopener"
        >
          Full page
        </a>
      )}
      <button
        className="button primary"
        aria-haspopup="dialog"
        onClick={() => setPressedAt(performance.now())}
      >
        Share
      </button>
      {pressedAt !== undefined && (
        <ShareDialog pressedAt={pressedAt} onClose={() => setPressedAt(undefined)} />
      )}
    </>
  );
}
