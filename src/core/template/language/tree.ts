import type { Span } from "../../text/span.ts";
import type { Value } from "../values/value.ts";

export interface Constant extends Span {
  readonly kind: "constant";
  readonly value: Value;
}

/** `.a.b`, `$x.a.b`, `(…).a.b` or `name.a.b`; with no fields, only the head. */
export type Chain = Span & { readonly fields: readonly string[] } & (
    | { readonly kind: "dot" }
    | { readonly kind: "variable" | "function"; readonly name: string }
    | { readonly kind: "group"; readonly pipeline: Pipeline }
  );

export type Operand = Constant | Chain;

export interface Command extends Span {
  readonly head: Operand;
  readonly args: readonly Operand[];
}

export interface Pipeline extends Span {
  /** The variables before `:=` or `=`. */
  readonly variables: readonly string[];
  readonly assigns: boolean;
  readonly commands: readonly Command[];
}

/** Text between actions, less the space that `{{-` and `-}}` trim. */
export interface TextNode extends Span {
  readonly kind: "text";
}

/** The span of every node but text is its opening action, from `{{` to `}}`. */
export interface Action extends Span {
  readonly kind: "action";
  readonly pipeline: Pipeline;
}

export interface Branch extends Span {
  readonly kind: "if" | "with" | "range";
  readonly pipeline: Pipeline;
  readonly body: readonly TemplateNode[];
  readonly otherwise: readonly TemplateNode[];
}

export interface TemplateCall extends Span {
  readonly kind: "template";
  readonly name: string;
  readonly pipeline?: Pipeline;
}

export interface Jump extends Span {
  readonly kind: "break" | "continue";
}

export type TemplateNode = TextNode | Action | Branch | TemplateCall | Jump;

export interface Definition {
  readonly body: readonly TemplateNode[];
  /** It is only white space, and so replaces no other definition. */
  readonly isEmpty: boolean;
}

export interface ParsedTemplate extends Definition {
  readonly defines: ReadonlyMap<string, Definition>;
}

/** Go refuses the template's text. */
export class TemplateSyntaxError extends Error {
  readonly span: Span;

  constructor(message: string, { from, to }: Span) {
    super(message);
    this.span = { from, to };
  }
}
