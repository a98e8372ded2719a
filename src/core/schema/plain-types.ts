import type { FieldType } from "./types.ts";

export const UNKNOWN: FieldType = { kind: "unknown" };
export const STRING: FieldType = { kind: "string", goType: "string" };
export const STRING_MAP: FieldType = { kind: "map", element: STRING, goType: "map[string]string" };
