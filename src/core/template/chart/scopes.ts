import type { Unreadable } from "../types.ts";
import { deepCopy } from "../values/deep.ts";
import { ANY_MAP, bool, type Dict, dict, list, text, VALUES } from "../values/value.ts";
import type { Chart } from "./load.ts";
import { CAPABILITIES, filesOf, release } from "./objects.ts";

export interface TemplateFile {
  /** For Helm: `shop/charts/redis/templates/service.yaml`. */
  readonly name: string;
  /** Its path in the input. */
  readonly file: string;
  readonly contents: string | Unreadable;
  /** The `.` that it starts with, which its chart's templates share. */
  readonly scope: Dict;
  readonly basePath: string;
  /** How many parts its name has. */
  readonly depth: number;
}

export const isPartial = (path: string): boolean => /(?:^|\/)_[^/]*$/.test(path);
export const isManifest = (path: string): boolean =>
  !isPartial(path) && !path.endsWith("NOTES.txt");

/** The templates of a chart and its subcharts, in the order in which Helm parses and runs them. */
export function templateFilesOf(root: Chart, rootValues: Dict): TemplateFile[] {
  const found: TemplateFile[] = [];
  const shared = release();

  function scopeOf(chart: Chart, values: Dict, path: string): Dict {
    const metadata = deepCopy(chart.value);
    metadata.entries.set("Name", text(chart.name));
    metadata.entries.set("IsRoot", bool(chart === root));
    metadata.entries.set(
      "Dependencies",
      list(chart.dependencies.map(({ value }) => deepCopy(value))),
    );
    const subcharts = chart.subcharts.map((subchart) => {
      const own = values.entries.get(subchart.name);
      const inner = `${path}/charts/${subchart.name}`;
      const scope = scopeOf(subchart, own?.kind === "map" ? own : dict(), inner);
      return [subchart.name, { ...scope, type: ANY_MAP }] as const;
    });
    const fields = {
      Values: { ...values, type: VALUES },
      Chart: metadata,
      Release: shared,
      Capabilities: CAPABILITIES,
      Files: filesOf(chart),
      Subcharts: dict(subcharts),
    };
    const scope = dict(Object.entries(fields), VALUES);
    for (const [own, contents] of chart.templates) {
      if (chart.isLibrary && !isPartial(own)) continue;
      const [name, file] = [`${path}/${own}`, chart.folder + own];
      found.push({
        name,
        file,
        contents,
        scope,
        basePath: `${path}/templates`,
        depth: name.split("/").length,
      });
    }
    return scope;
  }

  scopeOf(root, rootValues, root.name);
  return found.sort((a, b) => b.depth - a.depth || (a.name < b.name ? 1 : -1));
}
