import type { EditorView } from "@codemirror/view";
import { type ReactNode, useEffect, useRef } from "react";
import type { Part, Preview } from "../../share/preview.ts";
import type { InputName } from "../../share/snapshot.ts";
import { count } from "../wording.ts";
import { createPreviewEditor, goToNextMark, showPreview } from "./previewEditor.ts";

const NAMES: Readonly<Record<InputName, string>> = {
  text: "What will be sent",
  values: "Values that will be sent",
  helpers: "Helpers that will be sent",
};

interface Props {
  readonly preview: Preview;
  /** The same function for as long as the dialog is open. */
  readonly onToggle: (part: Part) => void;
}

export function SentText({ preview, onToggle }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const name = NAMES[preview.input];
  useEffect(() => {
    if (!box.current) return undefined;
    const editor = (view.current = createPreviewEditor(box.current, name, onToggle));
    return () => editor.destroy();
  }, [name, onToggle]);
  useEffect(() => view.current && showPreview(view.current, preview), [preview]);

  const blanked = preview.parts.filter(({ state }) => state === "blanked").length;
  const isMarked = preview.parts.some(({ state }) => state !== "plain");
  return (
    <section className="sent-text">
      <header>
        <h3>{name}</h3>
        <span className="muted" aria-live="polite">
          {blanked === 0 ? "Nothing is blanked" : `${count(blanked, "value")} blanked`}
        </span>
        {isMarked && (
          <button
            className="button small"
            onClick={() => view.current && goToNextMark(view.current)}
          >
            Next mark
          </button>
        )}
      </header>
      <div ref={box} className="editor" />
    </section>
  );
}
