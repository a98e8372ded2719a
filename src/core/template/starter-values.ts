import { resolvePlain } from "../parse/index.ts";
import { parse } from "./chart/renderer.ts";
import type { Command, Definition, Operand, Pipeline, TemplateNode } from "./language/tree.ts";

import { functionOf } from "./language/walk.ts";
import { TEMPLATE_LIMITS } from "./limits.ts";

/** The steps from the top-level `.`; undefined for a value that is not known without rendering. */
type Path = readonly string[] | undefined;
type Keys = Map<string, Keys>;

interface Scope {
  readonly dot: Path;
  readonly variables: Map<string, Path>;
}

const DEEPEST_INCLUDE = 8;
const MOST_INCLUDES = 2000;

const textOf = (operand: Operand | undefined): string | undefined =>
  operand?.kind === "constant" && operand.value.kind === "string" ? operand.value.value : undefined;

/** Follows `with`, variables, `index` and `include` through every branch, and runs nothing. */
class PathFinder {
  readonly keys: Keys = new Map();
  readonly #defines: ReadonlyMap<string, Definition>;
  readonly #entered = new Set<string>();
  #depth = 0;

  constructor(defines: ReadonlyMap<string, Definition>) {
    this.#defines = defines;
  }

  template(nodes: readonly TemplateNode[], dot: Path): void {
    this.#block(nodes, { dot, variables: new Map([["$", dot]]) });
  }

  #block(nodes: readonly TemplateNode[], scope: Scope): void {
    for (const node of nodes) {
      if (!("pipeline" in node)) continue;
      const inner = "body" in node ? { ...scope, variables: new Map(scope.variables) } : scope;
      const path = node.pipeline && this.#pipeline(node.pipeline, inner, node.kind === "range");
      if (node.kind === "template") this.#enter(node.name, path);
      if (!("body" in node)) continue;
      const dot = { if: scope.dot, with: path, range: undefined }[node.kind];
      this.#block(node.body, { ...inner, dot });
      this.#block(node.otherwise, inner);
    }
  }

  #enter(name: string | undefined, dot: Path): void {
    const body = name === undefined ? undefined : this.#defines.get(name)?.body;
    const visit = JSON.stringify([name, dot]);
    const isPastLimit = this.#depth > DEEPEST_INCLUDE || this.#entered.size > MOST_INCLUDES;
    if (!body || this.#entered.has(visit) || isPastLimit) return;
    this.#entered.add(visit);
    this.#depth++;
    this.template(body, dot);
    this.#depth--;
  }

  #pipeline({ commands, variables }: Pipeline, scope: Scope, isRange = false): Path {
    const paths = commands.map((command) => this.#command(command, scope));
    const passesOn = commands.slice(1).every(({ head }) => functionOf(head) === "default");
    const path = passesOn ? paths[0] : undefined;
    for (const name of variables) scope.variables.set(name, isRange ? undefined : path);
    return path;
  }

  #command({ head, args }: Command, scope: Scope): Path {
    const paths = args.map((operand) => this.#operand(operand, scope));
    if (functionOf(head) === "include") this.#enter(textOf(args[0]), paths[1]);
    if (functionOf(head) !== "index") return this.#operand(head, scope);
    const keys = args.slice(1).map(textOf);
    return keys.every((key) => key !== undefined) ? this.#use(paths[0], keys) : undefined;
  }

  #operand(operand: Operand, scope: Scope): Path {
    if (operand.kind === "constant" || operand.kind === "function") return undefined;
    const base =
      operand.kind === "group"
        ? this.#pipeline(operand.pipeline, scope)
        : "name" in operand
          ? scope.variables.get(operand.name)
          : scope.dot;
    return this.#use(base, operand.fields);
  }

  #use(base: Path, steps: readonly string[]): Path {
    const path = base && [...base, ...steps].slice(0, TEMPLATE_LIMITS.depth);
    let { keys } = this;
    for (const key of path?.[0] === "Values" ? path.slice(1) : []) {
      const below: Keys = keys.get(key) ?? new Map();
      keys.set(key, below);
      keys = below;
    }
    return path;
  }
}

function asYaml(keys: Keys, indent: string): string {
  const lines = Array.from(keys, ([key, below]) => {
    const isPlain = /^\w[\w./-]*$/.test(key) && resolvePlain(key) === key;
    return `${indent}${isPlain ? key : JSON.stringify(key)}:\n${asYaml(below, `${indent}  `)}`;
  });
  return lines.join("");
}

/** A values text with each path that the template uses, in the order of use, and no value. */
export function starterValues(template: string, helpers = ""): string {
  const [own, shared] = [template, helpers].map((text) => {
    const parsed = parse(text);
    return parsed instanceof Error ? undefined : parsed;
  });
  const finder = new PathFinder(new Map([...(own?.defines ?? []), ...(shared?.defines ?? [])]));
  finder.template(own?.body ?? [], []);
  return asYaml(finder.keys, "");
}
