import type { TypedDocument } from "../schema/index.ts";
import { scalarJson, writeJson } from "./json.ts";
import { parsingError } from "./kubectl/messages.ts";
import { refuseNonJson } from "./outcomes.ts";
import { readAll, readerInput } from "./read-all.ts";
import type { Decoded, Reader } from "./types.ts";

/** kubectl's reading before any schema. */
function decodeAsJson(typed: TypedDocument): Decoded | undefined {
  const { survey } = readerInput(typed, true);
  if (!survey) return readAll(typed).create.decode();
  const cause = refuseNonJson(survey.suspects, new Map());
  if (cause) return { error: parsingError(cause) };
  const json = writeJson(survey.root, ({ node }) =>
    node.kind === "scalar" ? scalarJson(node.value) : undefined,
  );
  return { json };
}

/** One document as the tool itself answers for it, placeholders and all. */
export const decode = (typed: TypedDocument, as: Reader | "json"): Decoded | undefined =>
  as === "json" ? decodeAsJson(typed) : readAll(typed, true)[as].decode();
