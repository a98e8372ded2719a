import { useSyncExternalStore } from "react";
import type { ConvertOptions, Format, Span } from "../../core/index.ts";
import type { DraftRef } from "../../share/draft-ref.ts";
import type { InputName } from "../../share/snapshot.ts";
import type { Card, Checked, Context, Export, Sizes } from "../../worker/protocol.ts";
import type { PaneName, Result } from "./result.ts";

export interface Notice {
  /** An alert is about something that went wrong, and does not time out. */
  readonly kind: "alert" | "notice";
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** Something that is worked out while the page is idle. */
export interface Deferred<T> {
  readonly value: T;
  readonly stale: boolean;
}

/** A Copy or a Download that waits for the user's word on open questions or losses. */
export interface PendingExport {
  readonly action: "Copy" | "Download";
  readonly format: Format;
  readonly minified?: boolean;
  readonly output: Export;
  /** The version of the text that the output was made from. */
  readonly version: number;
}

/** What is opened together with a text, and comes back when that is undone. */
export interface Settings extends ConvertOptions, Pick<Context, "values" | "helpers" | "chart"> {
  readonly draft: DraftRef;
}

export interface PageState extends Settings, Context {
  /** Exactly as given, CRLF included. Only the editor sets it: see `open`. */
  readonly text: string;
  /** Rises with each change of the text, the values or the helpers; 0 until the first text is opened. */
  readonly version: number;
  /** Rises when another text is opened, or pasted over the whole of this one. */
  readonly textId: number;
  /** Pastes, undo, redo and fixes are edits. */
  readonly changedBy: "open" | "typing" | "edit";
  /** The line of the source that is selected, from 1. */
  readonly line: number;
  readonly embed: boolean;
  /** Hides every answer, while a lesson waits for a guess. */
  readonly veiled: boolean;
  /** The pane that shows where there is room for only one. */
  readonly pane: PaneName;
  /** Which of a template's other inputs is in view. */
  readonly templateInput: Exclude<InputName, "text">;
  /** Long lines are wrapped. */
  readonly wraps: boolean;
  /** The rows of the findings table that are in or near view. */
  readonly rows: Span;
  readonly notice?: Notice;
  readonly pendingExport?: PendingExport;
  readonly result?: Result;
  /** The cards of the readers that wait for a pause. */
  readonly cards?: Deferred<readonly Card[]>;
  readonly readBack?: Deferred<Checked>;
  readonly sizes?: Deferred<{ readonly bytes: Sizes; readonly lines: Sizes }>;
  readonly gzipped?: Deferred<Sizes>;
  /** The analysis of this text crashed or hung twice, and waits for an edit or a retry. */
  readonly failed: boolean;
}

type Listener = (state: PageState, previous: PageState) => void;

let state: PageState = {
  text: "",
  draft: { id: 0, origin: "sample", name: "" },
  values: "",
  helpers: "",
  schemas: [],
  version: 0,
  textId: 0,
  changedBy: "open",
  reader: "go",
  format: "kyaml",
  answers: {},
  line: 1,
  embed: false,
  veiled: false,
  pane: "source",
  templateInput: "values",
  wraps: false,
  rows: { from: 0, to: 12 },
  failed: false,
};
const listeners = new Set<Listener>();
const unannounced: [PageState, PageState][] = [];

/** The one owner of the page's state. */
export const store = {
  get: (): PageState => state,

  set(change: Partial<PageState>): void {
    const previous = state;
    state = { ...state, ...change };
    // A listener may set state too; every listener still hears of the changes in order.
    if (unannounced.push([state, previous]) > 1) return;
    try {
      for (const [after, before] of unannounced) {
        for (const listener of listeners) listener(after, before);
      }
    } finally {
      unannounced.length = 0;
    }
  },

  subscribe: (listener: Listener): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

/** `select` must return a primitive or a part of the state, never a new object. */
export function usePage<T>(select: (state: PageState) => T): T {
  return useSyncExternalStore(store.subscribe, () => select(state));
}

/** The result, if it is complete and about the very text and choices on the page. */
export function currentResult(page: PageState): Result | undefined {
  const { result } = page;
  const current =
    result?.version === page.version &&
    result.progress === 1 &&
    result.wanted.reader === page.reader &&
    result.wanted.format === page.format &&
    result.wanted.answers === page.answers &&
    result.schemas === page.schemas;
  return current ? result : undefined;
}

export const isCurrent = (page: PageState): boolean => currentResult(page) !== undefined;

/** Whether a change of state calls for another result. */
export const asksAnew = (page: PageState, previous: PageState): boolean =>
  page.version !== previous.version ||
  page.reader !== previous.reader ||
  page.format !== previous.format ||
  page.answers !== previous.answers ||
  page.schemas !== previous.schemas;

export const optionsOf = ({ reader, format, answers }: PageState): ConvertOptions => ({
  reader,
  format,
  answers,
});

export const settingsOf = (page: PageState): Settings => ({
  ...optionsOf(page),
  draft: page.draft,
  values: page.values,
  helpers: page.helpers,
  chart: page.chart,
});

export function showAlert(message: string, action?: Notice["action"]): void {
  store.set({ notice: { kind: "alert", message, action } });
}

export function showNotice(message: string, action?: Notice["action"]): void {
  store.set({ notice: { kind: "notice", message, action } });
}

/** Shows a notice that is true only of the text as it is now, and so lapses with its next change. */
function showUntilChange(notice: Notice): void {
  const { version } = state;
  store.set({ notice });
  const stop = store.subscribe((page) => {
    if (page.version <= version) return;
    stop();
    if (state.notice === notice) store.set({ notice: undefined });
  });
}

export function showOffer(message: string, action: Notice["action"]): void {
  showUntilChange({ kind: "notice", message, action });
}

/** Says why a file or link was not opened. */
export function showNotOpened(message: string): void {
  showUntilChange({ kind: "alert", message });
}

export function reportFailedLoad(): void {
  showAlert(
    "This part of the page could not be loaded. You may be offline, or a new version may be out.",
    {
      label: "Reload",
      run: () => location.reload(),
    },
  );
}
