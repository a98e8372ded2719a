import { parseDocument, splitStream } from "../../parse/index.ts";
import { Lines } from "../../text/lines.ts";
import type { CustomType } from "../types.ts";
import { customTypesIn } from "./crd.ts";
import { type ReadFile, typesOfJsonSchema } from "./json-schema.ts";
import { asObject } from "./json.ts";

export interface SchemaFile {
  readonly types: readonly CustomType[];
  /** Why a file that looks like a CRD or a schema, or a part of it, gives no types. */
  readonly problem?: string;
}

const CRD_KIND = /\bkind["']?\s*:\s*["']?CustomResourceDefinition/;

function crdsIn(text: string): SchemaFile {
  const types: CustomType[] = [];
  let problem: string | undefined;
  for (const { from, to, mode } of splitStream(text)) {
    const source = text.slice(from, to);
    if (!CRD_KIND.test(source)) continue;
    const parsed = parseDocument(source, mode);
    if (parsed.problem && !problem) {
      const line = new Lines(text).lineAt(from + parsed.problem.from) + 1;
      problem = `The CRD has a syntax error on line ${line}.`;
    }
    for (const type of customTypesIn(parsed)) types.push(type);
  }
  return { types, problem };
}

function jsonSchemaIn(name: string, text: string, readFile?: ReadFile): SchemaFile {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return { types: [], problem: `It is not JSON: ${(error as Error).message}` };
  }
  const schema = asObject(json);
  const isSchema = schema.properties ?? schema.$ref ?? schema.allOf ?? schema.type === "object";
  if (!isSchema || "kind" in schema) return { types: [] };
  const types = typesOfJsonSchema(name, schema, readFile);
  if (types.length > 0) return { types };
  const problem =
    "The schema does not say which kind it is for. Name it GROUP/KIND_VERSION.json or KIND-GROUP-VERSION.json.";
  return { types, problem };
}

/** The types in a file of CRDs or in a JSON schema. Any other file has none, and no problem. */
export function schemasIn(name: string, text: string, readFile?: ReadFile): SchemaFile {
  const crds = CRD_KIND.test(text) ? crdsIn(text) : { types: [] };
  if (crds.types.length > 0 || crds.problem || !/\.json$/i.test(name)) return crds;
  return jsonSchemaIn(name.replaceAll("\\", "/"), text.replace(/^\uFEFF/, ""), readFile);
}
