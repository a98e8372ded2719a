import type { Remote } from "comlink";
import type { Queries } from "../../worker/queries.ts";
import { type Fault, WorkerClient } from "../../worker/client.ts";
import { CONTEXT, type Context, type TextChange, type Update } from "../../worker/protocol.ts";
import { FIRST_VISIT } from "../firstVisit.ts";
import { type Result, spliced, startsOf } from "./result.ts";
import {
  asksAnew,
  isCurrent,
  optionsOf,
  type PageState,
  reportFailedLoad,
  showAlert,
  store,
} from "./store.ts";
import { timeDrawn, timeEdit, timeSwitch } from "./timing.ts";

let client: WorkerClient;
let unsent: TextChange[] = [];
/** The state whose context the worker holds. */
let sent: Partial<Context> = {};
/** One step at a time is with the worker. Changes made meanwhile go together in the next. */
let stepping = false;
let due = false;
let faultedVersion: number | undefined;

export function startAnalysis(first: WorkerClient): void {
  adopt(first);
  store.subscribe((page, previous) => {
    const anew = asksAnew(page, previous);
    if (anew && page.version === previous.version) timeSwitch();
    if (page.failed && page.version !== previous.version) retry();
    else if (anew || page.rows !== previous.rows) {
      due = true;
      step();
    }
  });
  if (first.fault) replaceWorker();
}

/** Queues a change that the store is about to hold. */
export function queueChange(change: TextChange, since: number): void {
  unsent.push(change);
  timeEdit(since);
}

function adopt(next: WorkerClient): void {
  client = next;
  client.onFault = onFault;
  client.onNotLoaded = reportFailedLoad;
}

function changedContext(page: PageState): Partial<Context> | undefined {
  const changed = CONTEXT.filter((name) => page[name] !== sent[name]);
  return changed.length > 0
    ? Object.fromEntries(changed.map((name) => [name, page[name]]))
    : undefined;
}

function step(): void {
  const page = store.get();
  if (stepping || !due || page.version === 0 || client.fault) return;
  const asked = client;
  const changes = unsent;
  const wanted = { ...optionsOf(page), rows: page.rows };
  // The sample's findings need nothing more, and the first visit should not wait for the rest.
  const provisional = page.version === 1 && page.text === FIRST_VISIT.text && unsent.length > 0;
  const context = changedContext(page);
  sent = page;
  unsent = [];
  due = false;
  stepping = true;
  client.textLength = page.text.length;
  void client
    .call((worker) => worker.step({ changes, context, wanted, provisional }))
    .then((update) => {
      if (!update || asked !== client) return;
      stepping = false;
      due ||= update.progress < 1;
      // The worker goes on while this update is drawn.
      step();
      take(update, page, { wanted, provisional });
      // Only now, so that what it loads does not come before the first result.
      due ||= provisional;
      step();
    });
}

function take(
  { splices, ...update }: Update,
  { version, text, schemas }: PageState,
  asked: Pick<Result, "wanted" | "provisional">,
): void {
  const before = store.get().result;
  const documents = spliced(before?.documents ?? [], splices);
  const starts = documents === before?.documents ? before.starts : startsOf(documents);
  const result = {
    ...update,
    version,
    text: update.template?.rendered ?? text,
    schemas,
    ...asked,
    documents,
    starts,
  };
  const since = performance.now();
  store.set({ result });
  timeDrawn(store.get(), since);
}

function onFault(fault: Fault): void {
  const { version } = store.get();
  const what = fault === "hung" ? "stopped answering" : "crashed";
  if (faultedVersion === version) {
    store.set({ failed: true, result: undefined });
    showAlert(
      `The analyser ${what} twice on this text. Your text is safe: edit it, or try again.`,
      {
        label: "Try again",
        run: retry,
      },
    );
  } else {
    faultedVersion = version;
    showAlert(`The analyser ${what} and was restarted. Your text is safe.`);
    replaceWorker();
  }
}

function retry(): void {
  if (!store.get().failed) return;
  store.set({ notice: undefined });
  replaceWorker();
}

function replaceWorker(): void {
  adopt(new WorkerClient());
  unsent = [{ opened: true, edits: [{ from: 0, to: 0, insert: store.get().text }] }];
  sent = {};
  stepping = false;
  due = true;
  store.set({ failed: false, result: undefined });
  step();
}

/** The state, once its result is current; nothing if the analysis has failed. */
export function settled(): Promise<PageState | undefined> {
  return new Promise((resolve) => {
    const check = (page: PageState): void => {
      if (!isCurrent(page) && !page.failed) return;
      stop();
      resolve(page.failed ? undefined : page);
    };
    const stop = store.subscribe(check);
    check(store.get());
  });
}

/** Asks the worker about the page as it is now. Gives nothing if that changes meanwhile. */
export async function callWorker<T>(
  ask: (worker: Remote<Queries>, page: PageState) => Promise<T>,
): Promise<T | undefined> {
  const page = store.get();
  const ready = await settled();
  if (!ready || asksAnew(ready, page)) return undefined;
  const answer = await client.query((worker) => ask(worker, page));
  return asksAnew(store.get(), page) ? undefined : answer;
}

/** Asks the worker something that does not depend on the text. */
export const askWorker = <T>(
  ask: (worker: Remote<Queries>) => Promise<T>,
): Promise<T | undefined> => client.query(ask);
