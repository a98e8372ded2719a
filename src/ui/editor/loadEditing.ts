import { reportFailedLoad, store } from "../state/store.ts";
import { extend } from "./extensions.ts";
import { outputViews } from "./outputs.ts";
import { sourceView, takeInSelection } from "./source.ts";

type Editing = typeof import("./editing.ts");

let loading: Promise<Editing | undefined> | undefined;

/**
 * Adds colours, key bindings and undo to the editors. The first result needs none of them, and
 * their 36 kB would take the first visit past its budget.
 */
export function loadEditing(): Promise<Editing | undefined> {
  loading ??= import("./editing.ts").then(
    (editing) => {
      takeInSelection();
      extend(sourceView, [editing.forInputs, editing.undoHistory]);
      for (const view of Object.values(outputViews)) extend(view, editing.forOutputs);
      return editing;
    },
    () => {
      reportFailedLoad();
      return undefined;
    },
  );
  return loading;
}

/** Loads them once the first result is painted, or sooner for someone who starts to edit. */
export function loadEditingSoon(): void {
  sourceView.dom.addEventListener("focusin", () => void loadEditing());
  const stop = store.subscribe(({ result }) => {
    if (!result) return;
    stop();
    requestAnimationFrame(() => setTimeout(() => void loadEditing()));
  });
}
