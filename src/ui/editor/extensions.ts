import { Compartment, type Extension, StateEffect } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { reportFailedLoad } from "../state/store.ts";
import { invisibles } from "./invisibles.ts";
import { linkedValue } from "./linked.ts";
import { resultField } from "./viewport.ts";

const searching = new Compartment();

export function extend(view: EditorView, extension: Extension): void {
  view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
}

/** Loads search when it is first asked for. Its own keys take over from then on. */
export function openSearch(view: EditorView): boolean {
  import("./search.ts").then(({ search, openSearchPanel }) => {
    view.dispatch({ effects: searching.reconfigure(search) });
    openSearchPanel(view);
  }, reportFailedLoad);
  return true;
}

/** What all three editors have. */
export function commonExtensions(label: string): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", translate: "no" }),
    lineNumbers(),
    invisibles,
    linkedValue,
    resultField,
    searching.of(keymap.of([{ key: "Mod-f", run: openSearch }])),
  ];
}
