import type { Span } from "../../text/span.ts";
import { checkDepth } from "../limits.ts";
import { trimSpace } from "../values/utf8.ts";
import { unquote } from "./constants.ts";
import { ActionParser } from "./parse-pipeline.ts";
import { scan } from "./scan.ts";
import type { Branch, Definition, ParsedTemplate, TemplateNode } from "./tree.ts";
import { TemplateSyntaxError } from "./tree.ts";

interface Scope {
  readonly variables: string[];
  readonly inRange: boolean;
  readonly depth: number;
}

/** Nodes, and the `else` or `end` that stopped them, with the cursor on that word. */
interface Block {
  readonly nodes: TemplateNode[];
  readonly closer?: ActionParser;
}

const newScope = (depth: number): Scope => ({ variables: ["$"], inRange: false, depth });

/** Parses Go's template language. Throws a `TemplateSyntaxError` where Go refuses the text. */
export function parseTemplate(text: string, isFunction: (name: string) => boolean): ParsedTemplate {
  const items = scan(text);
  const defines = new Map<string, Definition>();

  const definitionOf = (body: readonly TemplateNode[]): Definition => ({
    body,
    isEmpty: body.every(
      ({ kind, from, to }) => kind === "text" && !trimSpace(text.slice(from, to)),
    ),
  });

  function block(scope: Scope): Block {
    checkDepth(scope.depth);
    const nodes: TemplateNode[] = [];
    for (let item; (item = items.next().value);) {
      if (item.kind === "text") {
        nodes.push(item);
        continue;
      }
      const parser = new ActionParser(item, { isFunction, variables: scope.variables });
      const word = parser.peek().text;
      if (word === "end" || word === "else") return { nodes, closer: parser };
      if (scope.depth === 0 && parser.take("define")) {
        const name = nameIn(parser, "define clause");
        parser.end("define clause");
        define(name, item, scope);
      } else nodes.push(node(parser, scope));
    }
    return { nodes };
  }

  function close({ closer }: Block, opener: Span): void {
    if (!closer) throw new TemplateSyntaxError("unexpected EOF (this has no {{ end }})", opener);
    if (!closer.take("end")) throw closer.unexpected("this block");
    closer.end("end");
  }

  function define(name: string, opener: Span, { depth }: Scope): void {
    const body = block(newScope(depth + 1));
    close(body, opener);
    const definition = definitionOf(body.nodes);
    if (defines.get(name)?.isEmpty ?? true) defines.set(name, definition);
    else if (!definition.isEmpty) {
      throw new TemplateSyntaxError(`multiple definition of template "${name}"`, opener);
    }
  }

  function nameIn(parser: ActionParser, context: string): string {
    if (!/^["`]/.test(parser.peek().text)) throw parser.unexpected(context);
    return unquote(parser.next());
  }

  function branch(kind: Branch["kind"], parser: ActionParser, scope: Scope): Branch {
    const { from, to } = parser.action;
    const declared = scope.variables.length;
    const pipeline = parser.pipeline(kind);
    const inner = { ...scope, depth: scope.depth + 1 };
    const body = block({ ...inner, inRange: scope.inRange || kind === "range" });
    const { closer } = body;
    let otherwise: TemplateNode[] = [];
    if (!closer?.take("else")) close(body, parser.action);
    else if (kind !== "range" && closer.take(kind)) otherwise = [branch(kind, closer, inner)];
    else {
      closer.end("else");
      const rest = block(inner);
      close(rest, parser.action);
      otherwise = rest.nodes;
    }
    scope.variables.length = declared;
    return { kind, from, to, pipeline, body: body.nodes, otherwise };
  }

  function node(parser: ActionParser, scope: Scope): TemplateNode {
    const { from, to } = parser.action;
    const kind = parser.peek().text;
    switch (kind) {
      case "if":
      case "with":
      case "range":
        parser.next();
        return branch(kind, parser, scope);
      case "break":
      case "continue":
        parser.next();
        parser.end(kind);
        if (scope.inRange) return { kind, from, to };
        throw new TemplateSyntaxError(`{{${kind}}} outside {{range}}`, parser.action);
      case "template":
      case "block": {
        parser.next();
        const name = nameIn(parser, `${kind} clause`);
        const isBare = kind === "template" && parser.peek().kind === "end";
        const pipeline = isBare ? undefined : parser.pipeline(`${kind} clause`);
        if (kind === "block") define(name, parser.action, scope);
        return { kind: "template", from, to, name, pipeline };
      }
      case "define":
        throw parser.unexpected("a block");
      default:
        return { kind: "action", from, to, pipeline: parser.pipeline("command") };
    }
  }

  const { nodes, closer } = block(newScope(0));
  if (closer) throw new TemplateSyntaxError(`unexpected {{${closer.peek().text}}}`, closer.action);
  return { ...definitionOf(nodes), defines };
}
