import { contentOf } from "./entries.ts";
import { formatGoFloat, goQuote } from "./go-format.ts";
import { MAX_INT64 } from "./resolve.ts";
import type { Entry, Node, Problem, Scalar } from "./tree.ts";

/** sigs.k8s.io/yaml makes no JSON key of a null, or of an integer that only fits Go's uint64. */
export const isUnsupportedKey = (key: Scalar): boolean => key === null || isUnsigned(key);

const isUnsigned = (value: Scalar): value is bigint =>
  typeof value === "bigint" && value > MAX_INT64;

function keyOf({ key }: Entry): Scalar {
  const content = contentOf(key);
  return content.kind === "scalar" ? content.value : null;
}

export function collectionAsKey(key: Node): Problem {
  const printer = new GoPrinter();
  return printer.problem("collection-as-key", key, `yaml: invalid map key: ${printer.print(key)}`);
}

/** The first unsupported key, unless it lies in a value that a later key replaces. */
export function unsupportedKeyIn(node: Node): Problem | undefined {
  const content = contentOf(node);
  if (content.kind === "scalar") return undefined;
  for (const child of content.kind === "list" ? content.items : content.entries) {
    const problem = "kind" in child ? unsupportedKeyIn(child) : unsupportedKeyOf(child);
    if (problem) return problem;
  }
  return undefined;
}

function unsupportedKeyOf(entry: Entry): Problem | undefined {
  if (isUnsupportedKey(keyOf(entry))) return unsupportedKey(entry);
  return entry.overriddenBy ? undefined : unsupportedKeyIn(entry.value);
}

function unsupportedKey(entry: Entry): Problem {
  const printer = new GoPrinter();
  const type = keyOf(entry) === null ? "%!s(<nil>)" : "uint64";
  const [key, value] = [entry.key, (entry.overriddenBy ?? entry).value].map((node) =>
    printer.print(node, "<nil>"),
  );
  const message = `unsupported map key of type: ${type}, key: ${key}, value: ${value}`;
  return printer.problem("unsupported-key", entry.key, message);
}

/** Prints values as Go's `%#v` does in these errors. */
class GoPrinter {
  #exact = true;

  print(node: Node, nil = "interface {}(nil)"): string {
    const content = contentOf(node);
    if (content.kind === "scalar") return content.value === null ? nil : goLiteral(content.value);
    if (content.kind === "list") {
      return `[]interface {}{${content.items.map((item) => this.print(item)).join(", ")}}`;
    }
    // Go sorts keys of different types by where the types happen to lie in memory.
    const types = new Set(content.entries.map((entry) => typeof keyOf(entry)));
    if (types.size > 1) this.#exact = false;
    const pairs = content.entries
      .filter((entry) => !entry.overriddenBy)
      .sort((a, b) => ((keyOf(a) ?? 0) < (keyOf(b) ?? 0) ? -1 : 1))
      .map(({ key, value }) => `${this.print(key)}:${this.print(value)}`);
    return `map[interface {}]interface {}{${pairs.join(", ")}}`;
  }

  problem(code: Problem["code"], { from, to }: Node, message: string): Problem {
    return { code, from, to, message, ...(!this.#exact && { paraphrased: true }) };
  }
}

function goLiteral(value: Scalar): string {
  if (typeof value === "string") return goQuote(value);
  if (typeof value === "number") return formatGoFloat(value, 64);
  return isUnsigned(value) ? `0x${value.toString(16)}` : String(value);
}
