import type { Format } from "../core/index.ts";

export { count, figure } from "../worker/wording.ts";

export const FORMAT_NAMES: Readonly<Record<Format, string>> = {
  kyaml: "KYAML",
  yaml: "YAML",
  json: "JSON",
};
