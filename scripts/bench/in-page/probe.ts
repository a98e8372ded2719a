// Runs inside the page under test. It acts as a user would, and reads the page's own timings.
import type { EditorView } from "@codemirror/view";

const latest = new Map<string, PerformanceEntry>();
let firstResult: PerformanceEntry | undefined;
const events = new EventTarget();

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) latest.set(entry.name, entry);
  firstResult ??= list.getEntriesByName("edit")[0];
  events.dispatchEvent(new Event("measure"));
}).observe({ type: "measure" });

const EDITORS = {
  source: '.cm-content[aria-label="YAML source"]',
  values: '.cm-content[aria-label="Template values"]',
};

export type Editor = keyof typeof EDITORS;

function editor(name: Editor): EditorView {
  const content = document.querySelector(EDITORS[name]);
  // EditorView.findFromDOM would need a second copy of CodeMirror in the page.
  return (content as unknown as { cmTile: { view: EditorView } }).cmTile.view;
}

const nextFrame = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

let actedAt = 0;

/** From an action until its complete result has reached the page, and until that is in the panes. */
export interface Answer {
  readonly answered: number;
  readonly drawn: number;
}

async function answer(): Promise<Answer> {
  const drawn = (await probe.timing("edit")).sinceAction;
  return { answered: drawn - (await probe.timing("draw")).duration, drawn };
}

const probe = {
  /** Only timings that start after this count. */
  begin(): void {
    actedAt = performance.now();
  },

  /** Waits for one of the page's timings: its length, and its end counted from the action. */
  timing(name: string): Promise<{ duration: number; sinceAction: number }> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No "${name}" within a minute.`)), 60_000);
      const look = (): void => {
        const entry = latest.get(name);
        if (!entry || entry.startTime < actedAt) return;
        clearTimeout(timer);
        events.removeEventListener("measure", look);
        resolve({
          duration: entry.duration,
          sinceAction: entry.startTime + entry.duration - actedAt,
        });
      };
      events.addEventListener("measure", look);
      look();
    });
  },

  async paste(text: string, name: Editor): Promise<Answer> {
    const view = editor(name);
    view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    await nextFrame();
    probe.begin();
    view.contentDOM.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
    return answer();
  },

  async goToEndOf(line: number, name: Editor): Promise<void> {
    const view = editor(name);
    view.focus();
    view.dispatch({ selection: { anchor: view.state.doc.line(line).to }, scrollIntoView: true });
    // Three panes scroll and redraw for a few frames, which is no part of the edit that follows.
    for (let frame = 0; frame < 4; frame++) await nextFrame();
  },

  /** Types a letter at the cursor. */
  async typeLetter(name: Editor): Promise<Answer> {
    const view = editor(name);
    await nextFrame();
    probe.begin();
    view.dispatch(view.state.replaceSelection("x"), { userEvent: "input.type" });
    return answer();
  },

  /** In milliseconds since 1970. */
  firstResultAt: (): number =>
    performance.timeOrigin + (firstResult ? firstResult.startTime + firstResult.duration : NaN),
};

declare global {
  var bench: typeof probe;
}

globalThis.bench = probe;
