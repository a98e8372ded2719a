import type { FieldType } from "./types.ts";

export const UNKNOWN: FieldType = { kind: "unknown" };
export const STRING: FieldType = { kind: "string", goType: "string" };
