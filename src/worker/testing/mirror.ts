import { applyEdits, type Edit } from "../../core/index.ts";
import { spliced } from "../../ui/state/result.ts";
import type { PackedDocument, TextChange, Update, Wanted } from "../protocol.ts";
import { type Budget, Session } from "../session.ts";

/** A session, and what a page would hold after applying each of its updates. */
export class Mirror {
  readonly session: Session;
  wanted: Wanted = { reader: "go", format: "kyaml", answers: {}, rows: { from: 0, to: 50 } };
  text = "";
  stored = "";
  converted = "";
  documents: readonly PackedDocument[] = [];
  last!: Update;

  constructor(text: string, budget: Budget = { milliseconds: Infinity, documents: Infinity }) {
    this.session = new Session(budget);
    this.step([{ opened: true, edits: [{ from: 0, to: 0, insert: text }] }]);
  }

  step(changes: TextChange[] = []) {
    for (const { edits } of changes) this.text = applyEdits(this.text, edits);
    this.session.take({ changes, wanted: this.wanted });
    this.last = structuredClone(this.session.step(this.wanted));
    this.stored = applyEdits(this.stored, this.last.storedEdits);
    this.converted = applyEdits(this.converted, this.last.convertedEdits);
    this.documents = spliced(this.documents, this.last.splices);
    return this.last;
  }

  edit(edit: Edit) {
    return this.step([{ opened: false, edits: [edit] }]);
  }

  replace(old: string, insert: string) {
    const from = this.text.indexOf(old);
    return this.edit({ from, to: from + old.length, insert });
  }

  finish() {
    while (this.last.progress < 1) this.step();
    return this;
  }
}
