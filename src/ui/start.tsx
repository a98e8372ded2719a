import { createRoot } from "react-dom/client";
import type { WorkerClient } from "../worker/client.ts";
import { connectEditors } from "./editor/connect.ts";
import { FIRST_VISIT } from "./firstVisit.ts";
import { App } from "./layout/App.tsx";
import { startAnalysis } from "./state/analysis.ts";
import { startIdleWork } from "./state/idle.ts";
import { open } from "./state/open.ts";
import { store } from "./state/store.ts";

export async function start(page: Element, worker: WorkerClient): Promise<void> {
  connectEditors();
  startAnalysis(worker);
  startIdleWork();
  if (store.get().version === 0) open(FIRST_VISIT.text, { line: FIRST_VISIT.line });
  createRoot(page).render(<App />);
}
