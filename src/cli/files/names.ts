import { isNamedAsKustomization } from "../../core/index.ts";

export const STANDARD_INPUT = "-";

export const isYamlName = (path: string): boolean =>
  /\.(?:k?yaml|yml)$/i.test(path) || isNamedAsKustomization(path);

export const isJsonName = (path: string): boolean => /\.json$/i.test(path);

export const isReadableName = (path: string): boolean => isYamlName(path) || isJsonName(path);
