import { Failure, refusal, startOf } from "../failure.ts";
import { FUNCTION_NAMES, functionNamed } from "../functions/index.ts";
import { execute, NO_VALUE } from "../language/execute.ts";
import { Frame, type Host } from "../language/frame.ts";
import type { Call } from "../language/function.ts";
import { parseTemplate } from "../language/parse.ts";
import { type Template, type Templates, TemplateSource } from "../language/source.ts";
import { type Command, type ParsedTemplate, TemplateSyntaxError } from "../language/tree.ts";
import { PastLimit, spend } from "../limits.ts";
import { keyOf } from "../links.ts";
import { Undecidable, UNRENDERED } from "../placeholder.ts";
import { recent } from "../recent.ts";
import type { Gap, Location, UnsetValue } from "../types.ts";
import { replaceInPieces } from "../values/pieces.ts";
import type { Dict, List, Text, Value } from "../values/value.ts";
import { methodOf } from "./objects.ts";
import { withStandInsAsComments } from "./stand-ins.ts";

/** A `default` that has put its fallback in place of a `0` or `false` that a file sets. */
export interface Fallback {
  /** The action, and the `default` command in it. */
  readonly action: Location;
  readonly command: Location;
  readonly given: Value;
  readonly fallback: Value;
}

/** An action that has printed one of the values' lists or maps in Go's own notation. */
export interface PrintedCollection {
  readonly action: Location;
  readonly value: List | Dict;
}

export function parse(text: string): ParsedTemplate | TemplateSyntaxError | Failure {
  try {
    return parseTemplate(text, (name) => FUNCTION_NAMES.has(name));
  } catch (error) {
    if (error instanceof TemplateSyntaxError || error instanceof Failure) return error;
    throw error;
  }
}

const parseString = recent(parse);

/** Adds a text's defines to those that are known. An empty one replaces no other. */
export function addDefines(
  { defines }: ParsedTemplate,
  source: TemplateSource,
  into: Map<string, Template>,
  known: Templates,
): void {
  for (const [name, definition] of defines) {
    if (!definition.isEmpty || !known(name)) into.set(name, { ...definition, source });
  }
}

const withoutNoValue = (text: Text): Text => replaceInPieces(text, NO_VALUE, "");

/** Runs the templates of one chart as Helm does, and keeps what it notices on the way. */
export class Renderer implements Host {
  readonly gaps = new Map<string, Gap>();
  readonly unsetValues = new Map<string, UnsetValue>();
  readonly fallbacks = new Map<string, Fallback>();
  readonly printedCollections = new Map<string, PrintedCollection>();
  /** What `.Capabilities.APIVersions.Has` was asked for in vain. */
  readonly apisNotFound = new Set<string>();
  readonly functionNamed = functionNamed;
  readonly methodOf = methodOf;
  /** In the file that is being rendered. */
  #hasFailed = false;

  /** Undefined when a failure leaves it unknown what the file holds. */
  renderFile(file: string, template: Template, templates: Templates, dot: Value): Text | undefined {
    const at = startOf(file);
    this.#hasFailed = false;
    try {
      const frame = new Frame({ host: this, templates, depth: 0, at }, template, dot);
      const output = withoutNoValue(execute(frame, dot));
      return this.#hasFailed ? withStandInsAsComments(output) : output;
    } catch (error) {
      if (this.recover(error, at)) return undefined;
      if (error instanceof Failure) error.at ??= at;
      throw error;
    }
  }

  note(gap: Gap): void {
    this.gaps.set(`${gap.name} ${keyOf(gap)}`, gap);
  }

  recover(error: unknown, at: Location): boolean {
    if (!(error instanceof Failure) || error instanceof PastLimit) return false;
    const mayBeEffect = error.kind === "refused" || error instanceof Undecidable;
    if (!(this.#hasFailed && mayBeEffect)) this.note(error.toGap(at));
    this.#hasFailed = true;
    return true;
  }

  printed(value: Value, at: Location): void {
    this.usedInOrder(value, at);
    const { origin } = value;
    if (value.kind === "list" || value.kind === "map") {
      if (origin) this.printedCollections.set(keyOf(at), { action: at, value });
    } else if (origin && (!origin.at || value.kind === "nil")) {
      this.unsetValues.set(keyOf(at), { ...at, path: origin.path });
    }
  }

  usedInOrder(value: Value, at: Location): void {
    if (value.kind !== "list" || !value.unordered) return;
    const message =
      "keys and values give a map's entries in another order each time; here they are sorted. Add sortAlpha.";
    this.note({ ...at, kind: "assumed", name: "keys", message });
  }

  include(frame: Frame, name: string, dot: Value): Text {
    const template = frame.templates(name);
    if (template) return execute(new Frame(frame, template, dot), dot);
    const message = `Helm stops here: no template is defined as ${JSON.stringify(name)}.`;
    this.recover(new Failure("missing-define", name, message), frame.at);
    return { kind: "string", value: UNRENDERED };
  }

  callFrom(frame: Frame, name: string, command: Command): Call {
    return {
      name,
      include: (included, dot) => this.include(frame, included, dot),
      tpl: (text, dot) => this.#tpl(frame, text, dot),
      note: (kind, message, standIn) => this.note({ ...frame.at, kind, name, message, standIn }),
      noteApiNotFound: (api) => this.apisNotFound.add(api),
      noteFallback: (given, fallback) => {
        if (!given.origin?.at || !["bool", "float", "int"].includes(given.kind)) return;
        const at = frame.template.source.locate(command);
        if (at) this.fallbacks.set(keyOf(at), { action: frame.at, command: at, given, fallback });
      },
    };
  }

  #tpl(frame: Frame, text: Text, dot: Value): Text {
    if (!text.value.includes("{{")) return withoutNoValue(text);
    spend(text.value.length / 8);
    const parsed = parseString(text.value);
    if (parsed instanceof TemplateSyntaxError)
      throw refusal(`error calling tpl: ${parsed.message}`);
    if (parsed instanceof Failure) throw parsed.copy();
    const source = new TemplateSource(text);
    const own = new Map<string, Template>();
    addDefines(parsed, source, own, frame.templates);
    const templates: Templates = (name) => own.get(name) ?? frame.templates(name);
    const outer = { host: this, templates, depth: frame.depth, at: frame.at };
    return withoutNoValue(execute(new Frame(outer, { ...parsed, source }, dot), dot));
  }
}
