import { type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  keymap,
  showTooltip,
  type Tooltip,
} from "@codemirror/view";
import type { InputName } from "../../share/snapshot.ts";
import { findingsIn } from "../state/result.ts";
import { FINDING } from "../../worker/protocol.ts";
import { reportFailedLoad } from "../state/store.ts";
import { goTo } from "../editor/goTo.ts";
import { reveal } from "../editor/reveal.ts";
import { toOffset } from "../editor/lineBreaks.ts";
import { inputName, resultField } from "../editor/viewport.ts";

const pinCard = StateEffect.define<Tooltip | null>();

/** A card that was asked for by key or from the table, and stays until the cursor moves. */
const pinnedCard = StateField.define<Tooltip | null>({
  create: () => null,
  update(card, { effects, docChanged, selection }) {
    for (const effect of effects) if (effect.is(pinCard)) return effect.value;
    return docChanged || selection ? null : card;
  },
  provide: (field) => showTooltip.from(field),
});

function closeCard(view: EditorView): void {
  view.dispatch({ effects: [closeHoverTooltips, pinCard.of(null)] });
  view.focus();
}

async function cardAt(view: EditorView, position: number, focus: boolean): Promise<Tooltip | null> {
  const { doc } = view.state;
  const cards = await import("./cardAt.tsx").catch(reportFailedLoad);
  if (!cards || view.state.doc !== doc) return null;
  return cards.cardAt(view, position, { focus, onClose: () => closeCard(view) });
}

function showCard(view: EditorView, focus: boolean): boolean {
  const { head } = view.state.selection.main;
  view.dispatch({ effects: reveal(view, head) });
  void cardAt(view, head, focus).then((card) => {
    if (view.state.selection.main.head !== head) return;
    view.dispatch({ effects: [closeHoverTooltips, pinCard.of(card)] });
  });
  return true;
}

/** Puts the cursor on the finding at an offset, and shows its card. */
export function goToFinding(offset: number, input?: InputName, focusCard = false): void {
  const view = goTo(offset, input);
  if (view) showCard(view, focusCard);
}

/** Goes to the next or the previous finding, round the ends. */
function stepToFinding(view: EditorView, forward: boolean): boolean {
  const result = view.state.field(resultField);
  const input = view.state.facet(inputName);
  const starts: number[] = [];
  for (const [findings, start] of result
    ? findingsIn(result, input, { from: 0, to: Infinity })
    : []) {
    for (let at = FINDING.from; at < findings.length; at += FINDING.size) {
      starts.push(start + (findings[at] ?? 0));
    }
  }
  const cursor = toOffset(view.state, view.state.selection.main.head);
  const offset = forward
    ? (starts.find((start) => start > cursor) ?? starts[0])
    : (starts.findLast((start) => start < cursor) ?? starts.at(-1));
  if (offset !== undefined) goToFinding(offset, input);
  return true;
}

export const findingCards: Extension = [
  pinnedCard,
  hoverTooltip(
    (view, position) => {
      if (view.state.field(pinnedCard)) return null;
      return cardAt(view, position, false);
    },
    { hideOnChange: true, hoverTime: 350 },
  ),
  keymap.of([
    { key: "Mod-.", run: (view) => showCard(view, true) },
    {
      key: "F8",
      run: (view) => stepToFinding(view, true),
      shift: (view) => stepToFinding(view, false),
    },
  ]),
  EditorView.domEventObservers({
    keydown(event, view) {
      if (event.key === "Escape") closeCard(view);
    },
    blur({ relatedTarget }, view) {
      const toCard = relatedTarget instanceof Node && view.dom.contains(relatedTarget);
      if (!toCard && view.state.field(pinnedCard)) view.dispatch({ effects: pinCard.of(null) });
    },
  }),
];
