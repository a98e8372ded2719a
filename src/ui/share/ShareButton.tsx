import { type MouseEvent, type ReactNode, useCallback, useState } from "react";
import { SIGNS } from "../controls/Status.tsx";
import { usePage } from "../state/store.ts";
import { saveNow, useTexts } from "./autosave.ts";
import { fullPageAddress, openFullPage } from "./fullPage.ts";
import { loadLater } from "../controls/loadLater.tsx";

const ShareDialog = loadLater(async () => (await import("./ShareDialog.tsx")).ShareDialog);
const TextsDialog = loadLater(async () => (await import("./TextsDialog.tsx")).TextsDialog);

export function ShareButton(): ReactNode {
  const draft = usePage((page) => page.draft);
  const embed = usePage((page) => page.embed);
  const [pressed, setPressed] = useState<{ at: number; draft: typeof draft }>();
  const close = useCallback(() => setPressed(undefined), []);
  // Back or Forward has put another text on the page.
  if (pressed && pressed.draft !== draft) close();
  return (
    <>
      <TextsButton />
      {embed && <FullPageLink />}
      <button
        className="button primary"
        aria-haspopup="dialog"
        onClick={() => setPressed({ at: performance.now(), draft })}
      >
        Share
      </button>
      {pressed && <ShareDialog pressedAt={pressed.at} onClose={close} />}
    </>
  );
}

/** Appears once the tab holds a text that is not on the page. */
function TextsButton(): ReactNode {
  const texts = useTexts();
  const shown = usePage((page) => page.draft.id);
  const [isOpen, setIsOpen] = useState(false);
  const close = useCallback(() => setIsOpen(false), []);
  const isAtRisk = texts.some(({ atRisk }) => atRisk);
  if (!isOpen && !isAtRisk && texts.every(({ id }) => id === shown)) return null;
  return (
    <>
      <button
        className="button"
        aria-haspopup="dialog"
        onClick={() => {
          saveNow();
          setIsOpen(true);
        }}
      >
        Your texts
        {isAtRisk && (
          <span className="sign" role="img" aria-label="not all saved">
            {SIGNS.warning}
          </span>
        )}
      </button>
      {isOpen && <TextsDialog onClose={close} />}
    </>
  );
}

function FullPageLink(): ReactNode {
  function open(event: MouseEvent): void {
    // The right button opens the link's menu.
    if (event.button > 1) return;
    event.preventDefault();
    openFullPage();
  }
  return (
    <a
      className="button"
      href={fullPageAddress()}
      target="_blank"
      title="Changes here are not saved. The full page keeps them."
      onClick={open}
      onAuxClick={open}
    >
      Full page
    </a>
  );
}
