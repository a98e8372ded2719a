import type { EditorView } from "@codemirror/view";
import { store } from "../state/store.ts";

/** Values and the footers arrive after a template's result, and must not cover the line in use. */
export function keepLineInView({ scrollDOM, defaultLineHeight }: EditorView): void {
  let before = scrollDOM.clientHeight;
  const resizes = new ResizeObserver(() => {
    const height = scrollDOM.clientHeight;
    const line =
      scrollDOM.querySelector(".linked-line") ?? scrollDOM.querySelector(".cm-activeLine");
    const { result, values } = store.get();
    if (line && height > 0 && (result?.template || values)) {
      const bottom = line.getBoundingClientRect().bottom - scrollDOM.getBoundingClientRect().top;
      if (height < bottom && bottom <= before)
        scrollDOM.scrollTop += bottom - height + defaultLineHeight / 2;
    }
    before = height;
  });
  resizes.observe(scrollDOM);
}
