import { newDraft } from "../../share/draft-ref.ts";
import { withoutEmbed } from "../../share/fragment.ts";
import { sameInputs, type Snapshot } from "../../share/snapshot.ts";
import { showAlert, store } from "../state/store.ts";
import { show, snapshotOf } from "./tab.ts";

/** How the name of a window starts if an embed has opened it. */
const FROM_EMBED = "kyaml-playground-from-embed-";

export const fullPageAddress = (): string => withoutEmbed(location.href);

/** The text goes from window to window, since in the address it would enter the history. */
export function openFullPage(): void {
  const opened = window.open(fullPageAddress(), FROM_EMBED + Date.now());
  if (!opened) return showAlert("This embed may not open a new tab. Share gives a link to it.");
  onMessageFrom(opened, () => opened.postMessage(snapshotOf(store.get()), location.origin));
}

export function takeFromEmbed(): void {
  const embed: Window | null = window.opener;
  if (!embed || !window.name.startsWith(FROM_EMBED)) return;
  window.name = "";
  onMessageFrom(embed, (data) => {
    const snapshot = data as Snapshot;
    const { reader, format, answers } = snapshot;
    if (sameInputs(snapshot, store.get())) store.set({ reader, format, answers });
    else show({ ref: newDraft("embed"), snapshot });
  });
  embed.postMessage("ready", location.origin);
}

function onMessageFrom(other: Window, handle: (data: unknown) => void): void {
  addEventListener("message", function once({ source, origin, data }) {
    if (source !== other || origin !== location.origin) return;
    removeEventListener("message", once);
    handle(data);
  });
}
