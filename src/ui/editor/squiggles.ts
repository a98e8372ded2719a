import type { EditorState, Range } from "@codemirror/state";
import { Decoration, WidgetType } from "@codemirror/view";
import type { Span } from "../../core/index.ts";
import { FINDING, SEVERITIES } from "../../worker/protocol.ts";
import { eachRecord, findingsIn } from "../state/result.ts";
import { toOffset, toPosition } from "./lineBreaks.ts";
import { inputName, inViewport } from "./viewport.ts";

/** Stands in for a finding that has no text of its own, such as a missing value. */
class Gap extends WidgetType {
  readonly #className: string;

  constructor(className: string) {
    super();
    this.#className = className;
  }

  toDOM(): HTMLElement {
    const gap = document.createElement("span");
    gap.className = `${this.#className} gap`;
    return gap;
  }
}

const SQUIGGLES = SEVERITIES.map((severity) => ({
  mark: Decoration.mark({ class: `squiggle ${severity}-squiggle` }),
  gap: Decoration.widget({ widget: new Gap(`squiggle ${severity}-squiggle`), side: 1 }),
}));

const positions = (state: EditorState, { from, to }: Span): Span => ({
  from: toPosition(state, from),
  to: toPosition(state, to),
});

/** Underlines findings in an input. */
export const squiggles = inViewport(({ state }, result, visible) => {
  const range = { from: toOffset(state, visible.from), to: toOffset(state, visible.to) };
  const ranges: Range<Decoration>[] = [];
  for (const [findings, start] of findingsIn(result, state.facet(inputName), range)) {
    eachRecord(findings, FINDING.size, start, range, (span, field) => {
      const squiggle = SQUIGGLES[field(FINDING.severity)];
      const { from, to } = positions(state, span);
      if (!squiggle) return;
      const blank = to <= state.doc.lineAt(from).to + 1 && from === state.doc.lineAt(from).to;
      ranges.push(from === to || blank ? squiggle.gap.range(from) : squiggle.mark.range(from, to));
    });
  }
  return ranges;
});
