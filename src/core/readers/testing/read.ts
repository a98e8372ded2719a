import { parseStream } from "../../parse/testing/read.ts";
import { attachTypes, customTypesIn, fieldPath, type TypedDocument } from "../../schema/index.ts";
import { decode, readAll, type Reader } from "../index.ts";

/** Every document of a stream, typed by the CRDs in it and in `crds`. */
export function typeStream(text: string, crds = ""): TypedDocument[] {
  const parsed = parseStream(text);
  const types = [...parseStream(crds), ...parsed].flatMap(customTypesIn);
  const lookup = (apiVersion: string, kind: string) =>
    types.find((type) => type.apiVersion === apiVersion && type.kind === kind);
  return parsed.map((document) => attachTypes(document, lookup));
}

export const decodeStream = (text: string, as: Reader | "json", crds = "") =>
  typeStream(text, crds).flatMap((typed) => decode(typed, as) ?? []);

export const readingOf = (text: string, reader: Reader, crds = "") =>
  readAll(typeStream(text, crds).at(-1)!)[reader];

/** Such as `{ "data.a": "changed \"8\"", "data.b": "dropped" }`. */
export const outcomesOf = (text: string, reader: Reader, crds = "") =>
  Object.fromEntries(
    [...readingOf(text, reader, crds).outcomes].map(([place, { kind, stored }]) => [
      fieldPath(place),
      stored === undefined ? kind : `${kind} ${stored}`,
    ]),
  );
