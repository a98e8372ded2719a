import { loadEditing } from "../editor/loadEditing.ts";
import { currentResult, showNotice, store } from "../state/store.ts";

const IDLE_PATIENCE_MS = 5000;

/** Keeps a copy of the page for use offline, starting only once the first result is shown. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const stop = store.subscribe((page) => {
    if (!currentResult(page)) return;
    stop();
    // The page works without it, as it must where a browser's settings forbid service workers.
    register().catch(() => {});
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  // A request to the old worker while it is being replaced can hold the new one up for minutes.
  if (registration.waiting) await Promise.all([loadEditing(), idleWorkDone()]);
  // A release waits while the old one is in use, since the old one still loads parts of itself.
  if (registration.waiting && store.get().changedBy === "open") return takeUp(registration);
  const offer = (): void => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    if (store.get().notice?.kind === "alert") return;
    const run = (): void => takeUp(registration);
    showNotice("A new version is ready. Your text stays as it is.", { label: "Reload", run });
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // A tab may stay open for weeks, and browsers look for a release only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** By its last step the page has loaded all that it loads unasked. Some texts never get there. */
function idleWorkDone(): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      stop();
      resolve();
    };
    const stop = store.subscribe(({ gzipped }) => gzipped && done());
    setTimeout(done, store.get().gzipped ? 0 : IDLE_PATIENCE_MS);
  });
}

/** Leaving the page saves the draft. */
function takeUp({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
}
