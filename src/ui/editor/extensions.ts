import { standardKeymap } from "@codemirror/commands";
import { Compartment, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { showAlert } from "../state/store.ts";
import { invisibles } from "./invisibles.ts";
import { linkedValue } from "./linked.ts";
import { resultField } from "./viewport.ts";

const searching = new Compartment();
const colouring = new Compartment();

/** The colours need a parser of their own, which is kept out of the way of the first result. */
export async function loadColours(views: readonly EditorView[]): Promise<void> {
  const { highlighting } = await import("./highlighting.ts");
  for (const view of views) view.dispatch({ effects: colouring.reconfigure(highlighting) });
}

/** Loads search when it is first asked for. Its own keys take over from then on. */
export function openSearch(view: EditorView): boolean {
  import("./search.ts").then(
    ({ search, openSearchPanel }) => {
      view.dispatch({ effects: searching.reconfigure(search) });
      openSearchPanel(view);
    },
    () => showAlert("Search could not be loaded. Check the connection and reload the page."),
  );
  return true;
}

/** What all three editors have. Tab is left alone, so that it always moves on. */
export function commonExtensions(label: string): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", translate: "no" }),
    lineNumbers(),
    drawSelection(),
    invisibles,
    colouring.of([]),
    linkedValue,
    resultField,
    searching.of(keymap.of([{ key: "Mod-f", run: openSearch }])),
    keymap.of(standardKeymap),
  ];
}
