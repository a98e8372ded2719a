import type { Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { FINDING } from "../../worker/protocol.ts";
import { FindingCard } from "../findings/FindingCard.tsx";
import { callWorker } from "../state/analysis.ts";
import { store } from "../state/store.ts";
import { goTo } from "./goTo.ts";
import { toOffset, toPosition } from "./lineBreaks.ts";
import { sourceView } from "./source.ts";
import { resultField } from "./viewport.ts";

/** Set while a card that was asked for by keyboard is on its way. */
let takeFocus = false;

function closeCard(view: EditorView): void {
  view.focus();
  if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
}

async function cardAt(view: EditorView, position: number): Promise<Tooltip | null> {
  const focus = takeFocus;
  takeFocus = false;
  const { version, veiled } = store.get();
  const offset = toOffset(view.state, position);
  const found = veiled ? [] : await callWorker((worker) => worker.findingsAt(offset));
  const last = found?.at(-1);
  if (!found || !last) return null;
  const line = view.state.doc.lineAt(position);
  return {
    pos: Math.max(toPosition(view.state, last.offset + last.finding.from), line.from),
    end: Math.min(toPosition(view.state, last.offset + last.finding.to), line.to),
    create() {
      const dom = document.createElement("div");
      const root = createRoot(dom);
      const card = <FindingCard found={found} version={version} onClose={() => closeCard(view)} />;
      // The editor measures the card as soon as it has it.
      flushSync(() => root.render(card));
      return {
        dom,
        mount() {
          const target = dom.querySelector("button") ?? dom.querySelector("div");
          if (focus) requestAnimationFrame(() => target?.focus());
        },
        destroy: () => queueMicrotask(() => root.unmount()),
      };
    },
  };
}

function showCard(view: EditorView, focus: boolean): boolean {
  takeFocus = focus;
  activateHover(view, view.state.selection.main.head, 1, {
    until: ({ docChanged, selection }) => docChanged || selection !== undefined,
  });
  return true;
}

/** Puts the cursor on the finding at an offset, and shows its card. */
export function goToFinding(offset: number): void {
  goTo(toPosition(sourceView.state, offset));
  showCard(sourceView, false);
}

/** Goes to the next or the previous finding, round the ends. */
function stepToFinding(view: EditorView, forward: boolean): boolean {
  const result = view.state.field(resultField);
  const starts: number[] = [];
  result?.documents.forEach(({ findings }, index) => {
    for (let at = FINDING.from; at < findings.length; at += FINDING.size) {
      starts.push((result.starts.source[index] ?? 0) + (findings[at] ?? 0));
    }
  });
  const cursor = toOffset(view.state, view.state.selection.main.head);
  const offset = forward
    ? (starts.find((start) => start > cursor) ?? starts[0])
    : (starts.findLast((start) => start < cursor) ?? starts.at(-1));
  if (offset !== undefined) goToFinding(offset);
  return true;
}

export const findingCards: Extension = [
  hoverTooltip(cardAt, { hideOnChange: true, hoverTime: 200 }),
  keymap.of([
    { key: "Mod-.", run: (view) => showCard(view, true) },
    {
      key: "F8",
      run: (view) => stepToFinding(view, true),
      shift: (view) => stepToFinding(view, false),
    },
  ]),
  EditorView.domEventObservers({
    keydown(event, view) {
      if (event.key === "Escape") closeCard(view);
    },
  }),
];
