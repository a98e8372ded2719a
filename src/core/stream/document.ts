import type { Conversion, DocumentAnalysis, Verdict } from "../analysis.ts";
import {
  answerQuestions,
  type Environment,
  Inspection,
  meaningOf,
  RuleContext,
} from "../findings/index.ts";
import type { Answer } from "../findings/types.ts";
import { parseDocument, type ParsedDocument } from "../parse/index.ts";
import { loadsLater, readAll, READER_INFO } from "../readers/index.ts";
import type { Reader, Reading, Readings } from "../readers/types.ts";
import { readBack, renderDocument, renderStored } from "../render/index.ts";
import type { Format, Meaning, ReadBack, StoredView, StreamPosition } from "../render/types.ts";
import {
  attachTypes,
  type CustomTypeLookup,
  type Place,
  type TypedDocument,
} from "../schema/index.ts";
import type { FileContext } from "../role/index.ts";
import type { Scope } from "./scope.ts";
import type { DocumentText } from "./document-text.ts";
import { summarise } from "./summary.ts";
import { withValidation } from "./validated.ts";
import { verdictOf } from "./verdict.ts";

/** Everything that one document's output depends on, apart from the document. */
export interface ConversionRequest extends StreamPosition {
  readonly format: Format;
  readonly reader: Reader;
  readonly answerAt: (offset: number) => Answer | undefined;
  /** Its comments are printed with the next document. */
  readonly isPreamble: boolean;
}

interface Converted {
  readonly key: string;
  readonly meaning: Meaning;
  readonly conversion: Conversion;
  readBack?: ReadBack;
}

let nextId = 0;

function overAliasLimit({
  text,
  syntax,
  comments,
  expansion,
  root,
}: ParsedDocument): ParsedDocument {
  const from = root?.from ?? 0;
  const message = "the aliases of this text expand past the limit";
  const problem = {
    code: "too-many-aliases",
    from,
    to: from + 1,
    message,
    paraphrased: true,
  } as const;
  return { text, syntax, comments, expansion, problem };
}

/** One document on its way through the stages. Each runs when first needed, and once. */
export class Document {
  readonly id = nextId++;
  readonly source: DocumentText;
  #scope: Scope;
  /** One check for each thing that was asked of the scope: is the answer still the same? */
  readonly #reliesOn = new Map<string, (scope: Scope) => boolean>();
  #typed?: TypedDocument;
  #readings?: Readings;
  #inspection?: Inspection;
  #analysis?: DocumentAnalysis;
  #verdicts: { [Name in Reader]?: Verdict } = {};
  #stored: { [Name in Reader]?: { view: StoredView; overridden?: ReadonlySet<Place> } } = {};
  #converted: { [Name in Format]?: Converted } = {};

  constructor(source: DocumentText, scope: Scope) {
    this.source = source;
    this.#scope = scope;
  }

  /** This document in a later stream: itself, unless something that it relied on has changed. */
  movedTo(scope: Scope): Document {
    for (const holds of this.#reliesOn.values()) {
      if (!holds(scope)) return new Document(this.source, scope);
    }
    this.#scope = scope;
    return this;
  }

  get typed(): TypedDocument {
    if (!this.#typed) {
      const { source } = this;
      const { parsed } = source;
      const over =
        parsed.root &&
        parsed.expansion.values + parsed.expansion.characters > 0 &&
        this.#ask("aliases", (scope) => scope.isOverAliasLimit(source));
      this.#typed = this.#attachTypes(over ? overAliasLimit(parsed) : parsed);
    }
    return this.#typed;
  }

  get readings(): Readings {
    return (this.#readings ??= readAll(this.typed));
  }

  get analysis(): DocumentAnalysis {
    return (this.#analysis ??= summarise(this.typed, this.inspection, (reader) =>
      this.verdict(reader),
    ));
  }

  verdict(reader: Reader): Verdict {
    const verdict = this.#verdicts[reader] ?? verdictOf(this.typed, reader, this.#judged(reader));
    return loadsLater(reader) ? verdict : (this.#verdicts[reader] = verdict);
  }

  release(): void {
    this.#typed = this.#readings = this.#inspection = this.#analysis = undefined;
    [this.#verdicts, this.#stored, this.#converted] = [{}, {}, {}];
    this.source.release();
  }

  #judged(reader: Reader): Reading {
    return withValidation(this.typed, reader, this.readings[reader]);
  }

  stored(reader: Reader, overridden?: ReadonlySet<Place>): StoredView {
    const known = this.#stored[reader];
    if (known && sameMembers(known.overridden, overridden)) return known.view;
    const view = renderStored(this.typed, this.#judged(reader), {
      printed: READER_INFO[reader].verb === "prints",
      overriddenLater: overridden,
    });
    if (loadsLater(reader)) return view;
    this.#stored[reader] = { view, overridden };
    return view;
  }

  converted(request: ConversionRequest): Conversion {
    return this.#convert(request).conversion;
  }

  readBack(request: ConversionRequest): ReadBack {
    if (request.isPreamble) return NOTHING_TO_READ;
    const converted = this.#convert(request);
    const { meaning, conversion } = converted;
    converted.readBack ??= readBack(this.typed, meaning, request.format, conversion.text, request);
    return converted.readBack;
  }

  get inspection(): Inspection {
    return (this.#inspection ??= new Inspection(
      new RuleContext(this.typed, this.readings, this.#environment()),
    ));
  }

  /** What the rules may ask, for this document or for one inside it. */
  #environment(inner?: FileContext): Environment {
    return {
      definesAnchor: (name) => this.#ask(`anchor ${name}`, (scope) => scope.definesAnchor(name)),
      chosenReader: () => this.#ask("reader", (scope) => scope.inputs.chosen),
      followsDocument: () =>
        !inner && this.#ask("follows", (scope) => scope.followsDocument(this.source)),
      parse: (text) => parseDocument(text, inner ? "yaml" : this.source.mode),
      type: (parsed) =>
        inner ? attachTypes(parsed, this.#lookUp, { file: inner }) : this.#attachTypes(parsed),
      within: (file) => this.#environment(file),
      ignoredRules: this.#scope.inputs.ignoredRules,
    };
  }

  #attachTypes(parsed: ParsedDocument): TypedDocument {
    return attachTypes(parsed, this.#lookUp, {
      file: this.#ask("file", (scope) => scope.inputs.file),
      isAmongManifests: () => this.#ask("manifests", (scope) => scope.hasManifests()),
    });
  }

  readonly #lookUp: CustomTypeLookup = (apiVersion, kind) =>
    this.#ask(`type ${apiVersion} ${kind}`, (scope) => scope.customType(apiVersion, kind));

  #ask<T>(topic: string, question: (scope: Scope) => T): T {
    const answer = question(this.#scope);
    this.#reliesOn.set(topic, (scope) => question(scope) === answer);
    return answer;
  }

  #convert(request: ConversionRequest): Converted {
    const { format, first, last, preamble = "", isPreamble } = request;
    const { inspection } = this;
    const asked = answerQuestions(inspection, request.reader, request.answerAt);
    let key = `${first} ${last} ${isPreamble} ${preamble}`;
    for (const { answer, open } of asked) key += (open ? "?" : "!") + answer.charAt(0);
    const known = this.#converted[format];
    if (known?.key === key) return known;

    const { parsed } = this.typed;
    const meaning = meaningOf(inspection, asked);
    const rendering = isPreamble ? undefined : renderDocument(this.typed, meaning, format, request);
    const questions = asked.flatMap(({ place, finding, answer, open }) => {
      const span = finding === undefined ? undefined : rendering?.spanOf(place);
      return span && finding !== undefined
        ? [{ from: span.from, to: span.to, finding, answer, open }]
        : [];
    });
    const absorbed = new Set(
      [...meaning.values()].flatMap((meant) => meant.absorbsCommentAt ?? []),
    );
    const dropped =
      format === "json" ? parsed.comments.filter(({ from }) => !absorbed.has(from)) : [];
    const conversion: Conversion = {
      text: rendering?.text ?? "",
      links: rendering?.links ?? new Int32Array(),
      questions: questions.sort((a, b) => a.from - b.from),
      losses: inspection.losses(format),
      firstAnchor: parsed.firstAnchor,
      firstComment: dropped[0],
      droppedComments: dropped.length,
    };
    const converted = { key, meaning, conversion };
    // An output that had no room may have it next time.
    if (conversion.text !== "" || !this.typed.root) this.#converted[format] = converted;
    return converted;
  }
}

const NOTHING_TO_READ: ReadBack = { values: 0, mismatches: [] };

function sameMembers<T>(a: ReadonlySet<T> | undefined, b: ReadonlySet<T> | undefined): boolean {
  return (
    a === b ||
    ((a?.size ?? 0) === (b?.size ?? 0) && [...(a ?? [])].every((member) => b?.has(member)))
  );
}
