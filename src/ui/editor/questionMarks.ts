import type { Range } from "@codemirror/state";
import { Decoration, WidgetType } from "@codemirror/view";
import type { Answer } from "../../core/index.ts";
import { QUESTION } from "../../worker/protocol.ts";
import { answerOne } from "../state/answers.ts";
import { documentsIn, eachRecord } from "../state/result.ts";
import { store } from "../state/store.ts";
import { inViewport } from "./viewport.ts";

interface Asked {
  /** Its offset in this version of the source. */
  readonly offset: number;
  readonly version: number;
  readonly labels: Readonly<Record<Answer, string>>;
  /** Absent while it is open. */
  readonly answer?: Answer;
}

/** The event of a question's mark when it is answered. Its `detail` is the question's offset. */
export const ANSWERED = "answered";

/** A hint belongs after the comma that may follow its value, but not far away on a long line. */
const FURTHEST_FROM_VALUE = 2;

class QuestionMark extends WidgetType {
  readonly #asked: Asked;

  constructor(asked: Asked) {
    super();
    this.#asked = asked;
  }

  toDOM(): HTMLElement {
    const select = document.createElement("select");
    select.append(new Option(), new Option("", "text"), new Option("", "value"));
    this.updateDOM(select);
    return select;
  }

  // The element stays, and so does the keyboard's focus on it.
  override updateDOM(element: HTMLElement): boolean {
    const select = element as HTMLSelectElement;
    const { offset, version, labels, answer } = this.#asked;
    const question = `${labels.text}, or ${labels.value}`;
    [`? ${question}`, labels.text, labels.value].forEach((label, index) => {
      const option = select.options[index];
      if (option && option.text !== label) option.text = label;
      if (option && index === 0) option.disabled = true;
    });
    select.selectedIndex = answer ? (answer === "text" ? 1 : 2) : 0;
    select.className = answer ? "question answered" : "question";
    select.ariaLabel = select.title = `Question: ${question}?`;
    select.onchange = () => {
      if (store.get().version !== version) return;
      answerOne(offset, select.value as Answer);
      select.dispatchEvent(new CustomEvent(ANSWERED, { bubbles: true, detail: offset }));
    };
    return true;
  }
}

/** Puts a choice beside each value of the output whose meaning cannot be known. */
export const questionMarks = inViewport(({ state }, result, range) => {
  const ranges: Range<Decoration>[] = [];
  for (const { document, source, converted } of documentsIn(result, "converted", range)) {
    eachRecord(document.converted.marks, QUESTION.size, converted, range, ({ to }, field) => {
      const label = (start: number): string =>
        document.labels.slice(field(start), field(start + 1));
      const shown = field(QUESTION.answeredText) ? "text" : "value";
      const widget = new QuestionMark({
        offset: source + field(QUESTION.source),
        version: result.version,
        labels: { text: label(QUESTION.textLabel), value: label(QUESTION.valueLabel) },
        answer: field(QUESTION.open) ? undefined : shown,
      });
      const lineEnd = state.doc.lineAt(to).to;
      const at = lineEnd - to <= FURTHEST_FROM_VALUE ? lineEnd : to;
      ranges.push(Decoration.widget({ widget, side: 1 }).range(at));
    });
  }
  return ranges;
});
