import { Annotation, type Extension, Transaction } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, placeholder, ViewPlugin } from "@codemirror/view";
import { applyEdits } from "../../core/index.ts";
import { TEMPLATE_INPUTS } from "../../share/snapshot.ts";
import { commonExtensions, extend } from "../editor/extensions.ts";
import { exactEdits, exactInsertion, lineBreaks } from "../editor/lineBreaks.ts";
import { loadEditing } from "../editor/loadEditing.ts";
import { scrollsAlone } from "../editor/reveal.ts";
import { changeKind, exactPaste, inputViews, sourceView } from "../editor/source.ts";
import { squiggles } from "../editor/squiggles.ts";
import { inputName, showResult } from "../editor/viewport.ts";
import { wrap } from "../editor/wrapping.ts";
import { findingCards } from "../findings/cards.ts";
import { timeEdit } from "../state/timing.ts";
import { type PageState, store } from "../state/store.ts";
import { linkTemplate } from "./linking.ts";

type TemplateInput = (typeof TEMPLATE_INPUTS)[number];

const WORDS: Readonly<Record<TemplateInput, { label: string; hint: string }>> = {
  values: { label: "Template values", hint: "Paste values.yaml" },
  helpers: { label: "Template helpers", hint: "Paste _helpers.tpl" },
};

/** Marks a change that brings an editor up to the store, and so is none of the user's. */
const fromStore = Annotation.define<true>();

function createEditor(input: TemplateInput): EditorView {
  /** The editor's exact text. It is ahead of the store only while it shows the starter. */
  let shown = "";
  const view = new EditorView({
    extensions: [
      commonExtensions(WORDS[input].label),
      inputName.of(input),
      lineBreaks,
      exactPaste,
      squiggles,
      findingCards,
      scrollsAlone,
      placeholder(WORDS[input].hint),
    ],
    dispatchTransactions(transactions) {
      const changes = transactions.filter(({ docChanged }) => docChanged);
      for (const change of changes) shown = applyEdits(shown, exactEdits(change));
      view.update(transactions);
      const edit = changes.findLast((change) => !change.annotation(fromStore));
      if (!edit) return;
      timeEdit(performance.now());
      store.set({
        [input]: shown,
        answers: {},
        version: store.get().version + 1,
        changedBy: changeKind(edit),
      });
    },
  });

  const follow = (page: PageState, previous?: PageState): void => {
    const result = page.result?.version === page.version ? page.result : undefined;
    // Someone who has just emptied the editor is about to fill it.
    const keepsEmpty = view.hasFocus && shown === "";
    const starter = input === "values" && !keepsEmpty ? page.result?.template?.starter : "";
    const text = page[input] || (starter ?? "");
    if (text !== shown && page === store.get()) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: [
          fromStore.of(true),
          exactInsertion.of(text),
          Transaction.addToHistory.of(false),
        ],
      });
    }
    if (result && result !== previous?.result) view.dispatch({ effects: showResult.of(result) });
  };
  follow(store.get());
  store.subscribe(follow);
  void loadEditing().then(
    (editing) => editing && extend(view, [editing.forInputs, editing.undoHistory]),
  );
  return (inputViews[input] = view);
}

const actions = new MatchDecorator({
  regexp: /\{\{.*?\}\}/g,
  decoration: Decoration.mark({ class: "template-action" }),
});

const markedActions: Extension = ViewPlugin.define(
  (view) => ({
    decorations: actions.createDeco(view),
    update(update) {
      this.decorations = actions.updateDeco(update, this.decorations);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

export const templateViews: Readonly<Record<TemplateInput, EditorView>> = {
  values: createEditor("values"),
  helpers: createEditor("helpers"),
};

for (const view of [sourceView, templateViews.helpers]) extend(view, markedActions);
linkTemplate();
if (store.get().wraps) wrap(true);
