import { EditorView } from "@codemirror/view";
import type { Span } from "../../core/index.ts";
import { type InputName, INPUTS } from "../../share/snapshot.ts";
import type { TemplateLink } from "../../worker/protocol.ts";
import { extend } from "../editor/extensions.ts";
import { toOffset, toPosition } from "../editor/lineBreaks.ts";
import { showLinked } from "../editor/linked.ts";
import { outputViews } from "../editor/outputs.ts";
import { reveal } from "../editor/reveal.ts";
import { inputViews } from "../editor/source.ts";
import { callWorker } from "../state/analysis.ts";
import { linkNear, type OutputName } from "../state/links.ts";
import { currentResult, store } from "../state/store.ts";
import { keepLineInView } from "./keepLineInView.ts";

const OUTPUTS: readonly OutputName[] = ["stored", "converted"];

/** The editor whose cursor the others follow. */
let leader: InputName | OutputName = "text";
let asked = 0;

const isOutput = (name: string): name is OutputName => name in outputViews;

function highlight(view: EditorView, span: Span | undefined, follows: boolean): void {
  view.dispatch({
    effects: [showLinked.of(span), ...(span && follows ? [reveal(view, span.from)] : [])],
  });
}

function show({ inputs, rendered }: TemplateLink): void {
  const result = currentResult(store.get());
  if (!result) return;
  for (const input of INPUTS) {
    const [view, span] = [inputViews[input], inputs[input]];
    if (!view) continue;
    const at = span && {
      from: toPosition(view.state, span.from),
      to: toPosition(view.state, span.to),
    };
    highlight(view, at, input !== leader);
  }
  for (const pane of OUTPUTS) {
    // An action's output may start with the indent or the line break that it adds.
    const blank = rendered ? result.text.slice(rendered.from, rendered.to).search(/\S/) : 0;
    const link =
      rendered && linkNear(result, pane, "source", rendered.from + Math.max(blank, 0), rendered);
    highlight(outputViews[pane], link?.output, pane !== leader);
  }
}

/** Where the leading cursor stands: in its own text or, for an output, in the rendered one. */
function cursorOffset(): number | undefined {
  const result = currentResult(store.get());
  const { state } = isOutput(leader) ? outputViews[leader] : (inputViews[leader] ?? {});
  if (!result?.template || !state) return undefined;
  const { head } = state.selection.main;
  if (!isOutput(leader)) return toOffset(state, head);
  const span = linkNear(result, leader, "output", head, state.doc.lineAt(head))?.source;
  return span && Math.floor((span.from + span.to) / 2);
}

async function follow(): Promise<void> {
  const turn = ++asked;
  const offset = cursorOffset();
  if (offset === undefined) return;
  const input = isOutput(leader) ? undefined : leader;
  const link = await callWorker((worker) => worker.linkAt(offset, input));
  if (link && turn === asked) show(link);
}

/** Lets the cursor link a value, the action that prints it, and what is stored of it. */
export function linkTemplate(): void {
  for (const name of [...INPUTS, ...OUTPUTS]) {
    const listener = EditorView.updateListener.of(({ selectionSet, focusChanged, view }) => {
      if (!view.hasFocus || !(selectionSet || focusChanged)) return;
      leader = name;
      void follow();
    });
    const view = isOutput(name) ? outputViews[name] : inputViews[name];
    if (!view) continue;
    extend(view, listener);
    keepLineInView(view);
  }
  store.subscribe((page, previous) => {
    if (page.textId !== previous.textId) leader = "text";
    if (currentResult(page) && !currentResult(previous)) void follow();
  });
  void follow();
}
