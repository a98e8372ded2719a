import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { WorkerClient } from "../worker/client.ts";
import { connectEditors } from "./editor/connect.ts";
import { extend } from "./editor/extensions.ts";
import { outputViews } from "./editor/outputs.ts";
import { ANSWERED } from "./editor/questionMarks.ts";
import { sourceView } from "./editor/source.ts";
import { findingCards } from "./findings/cards.ts";
import { App } from "./layout/App.tsx";
import { keepFocus } from "./layout/keepFocus.ts";
import { startUp } from "./share/session.ts";
import { startAnalysis } from "./state/analysis.ts";
import { startIdleWork } from "./state/idle.ts";
import { reportFailedLoad } from "./state/store.ts";

export async function start(page: Element, worker: WorkerClient): Promise<void> {
  connectEditors();
  extend(sourceView, findingCards);
  outputViews.converted.dom.addEventListener(ANSWERED, (event) => {
    const offset = (event as CustomEvent<number>).detail;
    import("./actions/deletions.ts").then(
      ({ makeDeletions }) => makeDeletions([offset]),
      reportFailedLoad,
    );
  });
  startAnalysis(worker);
  startIdleWork();
  keepFocus();
  await startUp();
  // At once, so that the editor is on the page when it scrolls to the opened line.
  flushSync(() => createRoot(page).render(<App />));
}
