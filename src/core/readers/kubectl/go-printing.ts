import { formatGoFloat, goQuote } from "../../parse/index.ts";
import type { Place } from "../../schema/index.ts";
import { nameOf, sentValue, sortedChildren } from "../json.ts";

/** A value as Go's `%v` prints it. */
export function printPlain(place: Place): string {
  const value = sentValue(place);
  if (value === null) return "<nil>";
  if (typeof value === "number") return formatGoFloat(value, 64);
  if (value !== undefined) return String(value);
  if (place.node.kind === "list") return `[${place.children.map(printPlain).join(" ")}]`;
  const entries = sortedChildren(place).map((child) => `${nameOf(child)}:${printPlain(child)}`);
  return `map[${entries.join(" ")}]`;
}

/** A value as Go's `%#v` prints it. */
export function printAsSource(place: Place): string {
  const value = sentValue(place);
  if (value === null) return "interface {}(nil)";
  if (typeof value === "string") return goQuote(value);
  if (value !== undefined) return printPlain(place);
  if (place.node.kind === "list")
    return `[]interface {}{${place.children.map(printAsSource).join(", ")}}`;
  const entries = sortedChildren(place).map(
    (child) => `${goQuote(nameOf(child))}:${printAsSource(child)}`,
  );
  return `map[string]interface {}{${entries.join(", ")}}`;
}

/** A value's type as Go's `%T` prints it, for a value that is not a number. */
export function printType(place: Place): string {
  if (place.node.kind === "scalar")
    return typeof place.node.value === "boolean" ? "bool" : "string";
  return place.node.kind === "list" ? "[]interface {}" : "map[string]interface {}";
}
