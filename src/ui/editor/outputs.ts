import { EditorState, type Extension, type Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { rendersTemplates } from "../../worker/tools.ts";
import type { OutputName } from "../state/links.ts";
import { documentsIn } from "../state/result.ts";
import { commonExtensions } from "./extensions.ts";
import { questionMarks } from "./questionMarks.ts";
import { scrollsAlone } from "./reveal.ts";
import { storedMarks } from "./storedMarks.ts";
import { inViewport } from "./viewport.ts";

const OUTDATED = Decoration.line({ class: "outdated-line" });
const UNSTORED = Decoration.line({ class: "unstored-line" });

/** Dims the last good view of a document that is broken now, and the values of a refused one. */
const dimmed = (pane: OutputName): Extension =>
  inViewport(({ state: { doc } }, result, range) => {
    const ranges: Range<Decoration>[] = [];
    const showsStored =
      pane === "stored" && !(result.template && rendersTemplates(result.wanted.reader));
    for (const place of documentsIn(result, pane, range)) {
      const { outdated, refused } = place.document;
      if (!outdated && !(refused && showsStored)) continue;
      const end = Math.min(place[pane] + place.document[pane].length - 1, range.to);
      for (let at = Math.max(place[pane], range.from); at <= end; at = doc.lineAt(at).to + 1) {
        ranges.push((outdated ? OUTDATED : UNSTORED).range(doc.lineAt(at).from));
      }
    }
    return ranges;
  });

function outputView(pane: OutputName, label: string, marks: Extension): EditorView {
  return new EditorView({
    extensions: [
      marks,
      commonExtensions(label),
      dimmed(pane),
      scrollsAlone,
      EditorState.readOnly.of(true),
      EditorState.lineSeparator.of("\n"),
      // The cursor still moves, but a phone has no reason to show its keyboard.
      EditorView.contentAttributes.of({ inputmode: "none" }),
    ],
  });
}

export const outputViews: Readonly<Record<OutputName, EditorView>> = {
  stored: outputView("stored", "Stored values", storedMarks),
  converted: outputView("converted", "Output", questionMarks),
};
