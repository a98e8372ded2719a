import { keepShape } from "../keep-shape.ts";
import type { AliasNode, Node, ScalarNode } from "../parse/tree.ts";
import type { Reading } from "../readers/types.ts";
import type { Place, TypedDocument } from "../schema/types.ts";
import type { Span } from "../text/span.ts";
import { facingLines } from "./facing-lines.ts";
import { FacingText, lineBreaksOf, type MarkKind } from "./facing-text.ts";
import { inWrittenOrder, isBroughtWithKey, keySpan, valueSpan } from "./places.ts";
import { StoredValues } from "./stored-values.ts";
import type { StoredView } from "./types.ts";

export interface StoredOptions {
  /** The reader prints values, so text is shown with no quotes. */
  readonly printed?: boolean;
  /** What a later document of a values file overrides. */
  readonly overriddenLater?: ReadonlySet<Place>;
}

/** Goes through the source in written order, putting what is stored in place of each value. */
class StoredWriter {
  readonly #source: string;
  readonly #view: FacingText;
  readonly #values: StoredValues;
  readonly #options: StoredOptions;
  /** Marks do not nest: inside an entry that is lost as a whole there are no others. */
  #insideMark = false;
  #sourceEnd = 0;

  constructor(source: string, view: FacingText, values: StoredValues, options: StoredOptions) {
    this.#source = source;
    this.#view = view;
    this.#values = values;
    this.#options = options;
  }

  place(place: Place): void {
    const { entry } = place;
    const isOverridden =
      this.#values.markOfKey(place) === "overridden" || this.#options.overriddenLater?.has(place);
    const mark = isOverridden ? "overridden" : this.#values.markOf(place);
    if (entry) this.#omitProperties(entry.key);
    if (this.#insideMark || (mark !== "overridden" && mark !== "dropped")) {
      return this.#entry(place, mark);
    }
    const sourceFrom = keySpan(place).from;
    if (!entry && !place.alias) this.#omitProperties(place.node);
    const from = this.#view.copyTo(sourceFrom);
    this.#insideMark = true;
    this.#entry(place, undefined);
    this.#insideMark = false;
    this.#view.mark(mark, from, { from: sourceFrom, to: Math.max(this.#sourceEnd, sourceFrom) });
  }

  #entry(place: Place, mark: MarkKind | undefined): void {
    const { node, entry, alias } = place;
    // A collection may run for pages, and an unknown field is its key's fault.
    const marksKey = entry && mark && (place.unknownField || (!alias && node.kind !== "scalar"));
    if (entry) {
      const keyMark = this.#values.markOfKey(place);
      const isRewritten = this.#values.isRenamed(place) || entry.key.kind === "alias";
      const from = isRewritten
        ? this.#view.replace(entry.key, this.#values.key(place) + this.#breaksIn(entry.key))
        : this.#view.keep(entry.key);
      this.#mark(marksKey ? mark : keyMark, from, entry.key);
    }
    const valueMark = marksKey ? undefined : mark;
    if (alias) {
      const from = this.#view.replace(alias, this.#values.summary(place));
      this.#mark(marksKey ? undefined : this.#values.worstMarkIn([place], false), from, alias);
    } else {
      this.#omitProperties(node);
      if (node.kind === "scalar") this.#scalar(place, node, valueMark);
      else this.#collection(place, valueMark);
    }
    if (alias || node.kind === "scalar" || node.flow) this.#sourceEnd = valueSpan(place).to;
  }

  #scalar(place: Place, node: ScalarNode, mark: MarkKind | undefined): void {
    const written = this.#source.slice(node.from, node.to);
    let shown: string;
    if (!/[\r\n]/.test(written)) shown = this.#values.scalar(place, node);
    else if (typeof node.value === "string" && mark !== "changed") {
      shown = facingLines(
        written,
        node,
        this.#values.longText(place, node.value),
        this.#values.style,
      );
    } else shown = this.#values.scalar(place, node) + lineBreaksOf(written);
    if (written === "" && place.parent) this.#openMissingValue(place, node);
    const whole = this.#values.swallowed(place);
    this.#mark(mark ?? (whole && "changed"), this.#view.replace(node, shown), whole ?? node);
  }

  #openMissingValue({ entry }: Place, node: ScalarNode): void {
    this.#view.copyTo(node.from);
    if (node.tag ?? node.anchor) return;
    const hasColon = !entry || this.#source.slice(entry.key.to, node.from).includes(":");
    if (this.#source[node.from - 1] !== " ") this.#view.write(hasColon ? " " : ": ");
  }

  #collection(place: Place, mark: MarkKind | undefined): void {
    const { node } = place;
    if (mark && !this.#insideMark && !this.#values.worstMarkIn(place.children, true)) {
      const from = this.#view.copyTo(node.from);
      this.#insideMark = true;
      this.#collection(place, undefined);
      this.#insideMark = false;
      return this.#view.mark(mark, from, node);
    }
    const children = inWrittenOrder(place.children, place.overridden);
    let merged: Place[] = [];
    children.forEach((child, index) => {
      if (!child.alias || !isBroughtWithKey(child)) return this.place(child);
      if (this.#values.markOfKey(child) !== "overridden") merged.push(child);
      if (children[index + 1]?.alias === child.alias) return;
      this.#merge(child.alias, merged);
      merged = [];
    });
    if (node.kind !== "scalar" && node.flow) this.#view.copyTo(node.to);
  }

  #merge(alias: AliasNode, entries: readonly Place[]): void {
    const from = this.#view.replace(alias, this.#values.summaryOfEntries(entries));
    this.#mark(this.#values.worstMarkIn(entries, true), from, alias);
    this.#sourceEnd = alias.to;
  }

  #mark(kind: MarkKind | undefined, from: number, source: Span): void {
    if (kind && !this.#insideMark) this.#view.mark(kind, from, source);
  }

  #breaksIn({ from, to }: Node): string {
    return lineBreaksOf(this.#source.slice(from, to));
  }

  #omitProperties(node: Node): void {
    if (node.kind === "alias") return;
    const { tag, anchor } = node;
    if (tag && anchor && anchor.from < tag.from) this.#view.omit(anchor);
    if (tag) this.#view.omit(tag);
    if (anchor) this.#view.omit(anchor);
  }
}

/** What a reader stores, line for line beside the source; blank lines where it has no answer. */
export function renderStored(
  { parsed, root }: TypedDocument,
  reading: Reading,
  options: StoredOptions = {},
): StoredView {
  const { text, comments, problem, ignored } = parsed;
  if (problem || (root && reading.notApplicable !== undefined)) {
    return { text: lineBreaksOf(text), links: new Int32Array(), marks: new Int32Array() };
  }
  const view = new FacingText(text, comments);
  const values = new StoredValues(reading, options.printed ?? false);
  if (root) keepShape(new StoredWriter(text, view, values, options), text).place(root);
  if (ignored) {
    const from = view.copyTo(ignored.from);
    view.copyTo(ignored.to);
    view.mark("ignored", from, ignored);
  }
  return view.finish();
}
