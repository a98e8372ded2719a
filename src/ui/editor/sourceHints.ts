import { Decoration } from "@codemirror/view";
import { MARK_KINDS } from "../../core/index.ts";
import { TWO_PANES } from "../layout/useNarrowerThan.ts";
import { documentsIn, eachRecord, isErrorMessage } from "../state/result.ts";
import { outputViews } from "./outputs.ts";
import { LONGEST_HINT, MARK, WORDS } from "./storedMarks.ts";
import { inViewport } from "./viewport.ts";

/** Where the stored pane has no room beside the source, ends each line with what becomes of it. */
export const sourceHints = inViewport(({ state: { doc } }, result, visible) => {
  const stored = outputViews.stored.state.doc;
  if (!TWO_PANES.matches || result.template || isErrorMessage(result) || stored.lines !== doc.lines)
    return [];
  const range = {
    from: stored.line(doc.lineAt(visible.from).number).from,
    to: stored.line(doc.lineAt(visible.to).number).to,
  };
  const hints = new Map<number, { kind: string; text: string }>();
  for (const place of documentsIn(result, "stored", range)) {
    if (!place.document.fresh) continue;
    eachRecord(
      place.document.stored.marks,
      MARK.size,
      place.stored,
      range,
      ({ from, to }, field) => {
        const kind = MARK_KINDS[field(MARK.kind)] ?? "changed";
        const value = stored.sliceString(from, Math.min(to, from + LONGEST_HINT)) || "nothing";
        const text =
          kind === "changed" ? `→ ${value}${to - from > LONGEST_HINT ? "…" : ""}` : WORDS[kind];
        hints.set(stored.lineAt(from).number, { kind, text });
      },
    );
  }
  // An attribute, not a widget: a phone's keyboard composes words right where it would stand.
  return Array.from(hints, ([line, { kind, text }]) =>
    Decoration.line({ class: `${kind}-line`, attributes: { "data-hint": text } }).range(
      doc.line(line).from,
    ),
  );
});
