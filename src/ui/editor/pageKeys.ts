import { runScopeHandlers } from "@codemirror/view";
import { FIRST_VISIT } from "../firstVisit.ts";
import { store } from "../state/store.ts";
import { goTo } from "./goTo.ts";
import { sourceView } from "./source.ts";

/** Where these keys already mean something. */
const HAS_OWN_KEYS = ".inputs .cm-editor, input, dialog";

/** Turns the browser's paste to the source, if there is nothing of the user's to paste over. */
function pasteOverSample(): void {
  const { text } = store.get();
  if (text !== "" && text !== FIRST_VISIT.text) return;
  goTo(0);
  sourceView.dispatch({ selection: { anchor: 0, head: sourceView.state.doc.length } });
}

/** Lets undo, redo and a first paste work from anywhere, as after pressing a fix's button. */
export function listenForPageKeys(): void {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(HAS_OWN_KEYS)) return;
    const key = event.key.toLowerCase();
    if (key === "v") pasteOverSample();
    else if ((key === "z" || key === "y") && runScopeHandlers(sourceView, event, "editor")) {
      event.preventDefault();
    }
  });
}
