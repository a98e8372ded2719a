import type { EditorView, Tooltip } from "@codemirror/view";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { shift } from "../../core/index.ts";
import { toOffset, toPosition } from "../editor/lineBreaks.ts";
import { inputName } from "../editor/viewport.ts";
import { callWorker } from "../state/analysis.ts";
import { isErrorMessage } from "../state/result.ts";
import { store } from "../state/store.ts";
import { FieldCard } from "./FieldCard.tsx";
import { FindingCard } from "./FindingCard.tsx";

export interface CardOptions {
  readonly focus: boolean;
  readonly onClose: () => void;
}

/** The card of the findings at a position, and of the field if a key stands there. */
export async function cardAt(
  view: EditorView,
  position: number,
  { focus, onClose }: CardOptions,
): Promise<Tooltip | null> {
  const { version, veiled, result } = store.get();
  if (veiled || (result && isErrorMessage(result))) return null;
  const offset = toOffset(view.state, position);
  const [found = [], field] = await Promise.all([
    callWorker((worker) => worker.findingsAt(offset, view.state.facet(inputName))),
    callWorker((worker) => worker.describe(offset)),
  ]);
  const last = found.at(-1);
  const span = last ? shift(last.finding, last.offset) : field;
  if (!span) return null;
  const line = view.state.doc.lineAt(position);
  return {
    pos: Math.max(toPosition(view.state, span.from), line.from),
    end: Math.min(toPosition(view.state, span.to), line.to),
    create() {
      const dom = document.createElement("div");
      const root = createRoot(dom);
      // The editor measures the card as soon as it has it.
      flushSync(() =>
        root.render(
          <>
            {last && <FindingCard found={found} version={version} onClose={onClose} />}
            {field && <FieldCard field={field} />}
          </>,
        ),
      );
      return {
        dom,
        mount() {
          const target =
            dom.querySelector("button") ?? dom.querySelector<HTMLElement>("[tabindex]");
          if (focus) requestAnimationFrame(() => target?.focus({ preventScroll: true }));
        },
        destroy: () => queueMicrotask(() => root.unmount()),
      };
    },
  };
}
