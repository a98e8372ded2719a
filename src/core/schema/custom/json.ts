import type { ContentNode } from "../../parse/tree.ts";
import { contentOf, storedEntries } from "../nodes.ts";

export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

// A schema is the user's text, so any of its parts may have the wrong shape.
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const asString = (value: unknown): string => (typeof value === "string" ? value : "");
export const asStrings = (value: unknown): string[] =>
  asList(value).filter((item) => typeof item === "string");

/** A node as `JSON.parse` would give it, but for integers that a number cannot hold. */
export function jsonOf(node: ContentNode): unknown {
  if (node.kind === "list") return node.items.map((item) => jsonOf(contentOf(item)));
  if (node.kind === "map") {
    return Object.fromEntries(
      storedEntries(node).map(({ name, value }) => [name, jsonOf(contentOf(value))]),
    );
  }
  const { value } = node;
  return typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;
}
