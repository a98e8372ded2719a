import { refusal } from "../failure.ts";
import { checkDepth, spend } from "../limits.ts";
import type { Location } from "../types.ts";
import type { Value } from "../values/value.ts";
import type { Call, TemplateFunction } from "./function.ts";
import type { Template, Templates } from "./source.ts";
import type { Command } from "./tree.ts";

/** What the language needs of whoever renders with it. */
export interface Host {
  functionNamed(name: string): TemplateFunction;
  /** It takes the receiver as its first argument. */
  methodOf(receiver: Value, name: string): TemplateFunction | undefined;
  callFrom(frame: Frame, name: string, command: Command): Call;
  /** Renders a named template, as `template` and `include` do. */
  include(frame: Frame, name: string, dot: Value): Value;
  /** Given what an action that prints has thrown: true if the rendering goes on without it. */
  recover(error: unknown, at: Location): boolean;
  printed(value: Value, at: Location): void;
  /** The order of this value's items is about to matter. */
  usedInOrder(value: Value, at: Location): void;
}

/** One run of one template, with its variables. */
export class Frame {
  readonly host: Host;
  readonly template: Template;
  readonly templates: Templates;
  /** How many blocks and templates it lies in. */
  depth: number;
  /** The action that is running or, inside a string given to `tpl`, the one that called that. */
  at: Location;
  readonly variables: { readonly name: string; value: Value }[];

  constructor(
    outer: Pick<Frame, "host" | "templates" | "depth" | "at">,
    template: Template,
    dot: Value,
  ) {
    this.host = outer.host;
    this.templates = outer.templates;
    this.depth = outer.depth + 1;
    this.at = outer.at;
    this.template = template;
    this.variables = [{ name: "$", value: dot }];
  }

  /** Runs a block or a bracket. */
  nested<T>(run: () => T): T {
    checkDepth(this.depth + 1);
    this.depth++;
    try {
      return run();
    } finally {
      this.depth--;
    }
  }

  variable(name: string): { value: Value } {
    spend(this.variables.length / 64);
    const found = this.variables.findLast((each) => each.name === name);
    if (!found) throw refusal(`undefined variable: ${name}`);
    return found;
  }

  set(name: string, value: Value, assigns: boolean): void {
    if (assigns) this.variable(name).value = value;
    else this.variables.push({ name, value });
  }
}
