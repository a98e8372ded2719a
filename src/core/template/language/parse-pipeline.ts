import { checkDepth } from "../limits.ts";
import { bool, NIL, type Value } from "../values/value.ts";
import { numberOf, quotedOf } from "./constants.ts";
import type { ScannedAction, Token } from "./scan.ts";
import { type Command, type Operand, type Pipeline, TemplateSyntaxError } from "./tree.ts";

const WORDS = new Map<string, Value>([
  ["true", bool(true)],
  ["false", bool(false)],
  ["nil", NIL],
]);

/** The names that an action may use. */
export interface Names {
  isFunction(name: string): boolean;
  /** In scope; a declaration adds to them. */
  readonly variables: string[];
}

/** Reads the tokens of one action. */
export class ActionParser {
  readonly action: ScannedAction;
  readonly #names: Names;
  #at = 0;

  constructor(action: ScannedAction, names: Names) {
    this.action = action;
    this.#names = names;
  }

  peek(ahead = 0): Token {
    const { tokens, to } = this.action;
    return tokens[this.#at + ahead] ?? { kind: "end", text: "", from: to, to, afterSpace: false };
  }

  next(): Token {
    const token = this.peek();
    this.#at++;
    return token;
  }

  /** Passes the next token if it has this text. */
  take(text: string): boolean {
    const found = this.peek().text === text;
    if (found) this.#at++;
    return found;
  }

  unexpected(context: string): TemplateSyntaxError {
    const token = this.peek();
    return new TemplateSyntaxError(`unexpected "${token.text.trim()}" in ${context}`, token);
  }

  end(context: string): void {
    if (this.peek().kind !== "end") throw this.unexpected(context);
  }

  /** A pipeline that runs to the end of the action. */
  pipeline(context: string): Pipeline {
    const pipeline = this.#pipeline(context, 0);
    this.end(context);
    return pipeline;
  }

  #pipeline(context: string, depth: number): Pipeline {
    checkDepth(depth);
    const { from } = this.peek();
    const variables = this.#declared(context);
    const assigns = variables.length > 0 && this.next().text === "=";
    this.#names.variables.push(...variables);
    const commands: Command[] = [];
    do {
      if (this.#atEnd()) break;
      const command = this.#command(depth);
      const { head } = command;
      const isInert = head.kind === "constant" || (head.kind === "dot" && !head.fields[0]);
      if (commands.push(command) > 1 && isInert) {
        const cause = `non executable command in pipeline stage ${commands.length}`;
        throw new TemplateSyntaxError(cause, command);
      }
    } while (this.take("|"));
    const last = commands.at(-1);
    if (!last) throw new TemplateSyntaxError(`missing value for ${context}`, this.action);
    return { from, to: last.to, variables, assigns, commands };
  }

  /** Leaves the cursor on the `:=` or `=` after any variables. */
  #declared(context: string): string[] {
    if (this.peek().kind !== "variable") return [];
    const isPair = context === "range" && this.peek(1).text === ",";
    if (![":=", "="].includes(this.peek(isPair ? 3 : 1).text)) return [];
    const first = this.next().text;
    if (!isPair) return [first];
    this.next();
    if (this.peek().kind !== "variable") throw this.unexpected(context);
    return [first, this.next().text];
  }

  #atEnd(): boolean {
    return this.peek().kind === "end" || this.peek().text === ")";
  }

  #command(depth: number): Command {
    const head = this.#operand(depth);
    const args: Operand[] = [];
    while (!this.#atEnd() && this.peek().text !== "|") {
      if (!this.peek().afterSpace) throw this.unexpected("operand");
      args.push(this.#operand(depth));
    }
    return { from: head.from, to: (args.at(-1) ?? head).to, head, args };
  }

  #operand(depth: number): Operand {
    const term = this.#term(depth);
    if (term.kind === "constant" || (term.kind === "dot" && term.fields.length === 0)) return term;
    const fields = [...term.fields];
    let { to } = term;
    while (this.peek().kind === "field" && !this.peek().afterSpace && this.peek().text !== ".") {
      to = this.peek().to;
      fields.push(this.next().text.slice(1));
    }
    return { ...term, to, fields };
  }

  #term(depth: number): Operand {
    const { kind, text, from, to } = this.peek();
    if (this.take("(")) {
      const pipeline = this.#pipeline("parenthesized pipeline", depth + 1);
      const closing = this.peek();
      if (!this.take(")")) throw new TemplateSyntaxError("unclosed left paren", { from, to });
      return { kind: "group", from, to: closing.to, fields: [], pipeline };
    }
    if (kind === "symbol") throw this.unexpected("command");
    const token = this.next();
    if (kind === "field") {
      return { kind: "dot", from, to, fields: text === "." ? [] : [text.slice(1)] };
    }
    if (kind === "variable") {
      if (this.#names.variables.includes(text)) return { kind, from, to, fields: [], name: text };
      throw new TemplateSyntaxError(`undefined variable "${text}"`, token);
    }
    const value =
      kind === "number" ? numberOf(token) : kind === "quoted" ? quotedOf(token) : WORDS.get(text);
    if (value) return { kind: "constant", from, to, value };
    if (this.#names.isFunction(text)) return { kind: "function", from, to, fields: [], name: text };
    throw new TemplateSyntaxError(`function "${text}" not defined`, token);
  }
}
