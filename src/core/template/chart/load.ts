import { Failure, refusal, startOf } from "../failure.ts";
import { checkDepth } from "../limits.ts";
import type { ChartFiles, Unreadable } from "../types.ts";
import type { Dict } from "../values/value.ts";
import type { FileCache } from "./file-cache.ts";
import { type Dependency, type Metadata, readDependencies, rootOf } from "./metadata.ts";
import { noValues } from "./read-values.ts";

export interface Chart extends Metadata {
  /** What the paths of its files start with in the input: empty, or `charts/redis/`. */
  readonly folder: string;
  /** Shared with later renderings, and so never changed. */
  readonly defaults: Dict;
  /** By their paths from its own folder, as are `files`. */
  readonly templates: ChartFiles;
  /** What `.Files` holds. */
  readonly files: ChartFiles;
  readonly hasSchema: boolean;
  readonly subcharts: readonly Chart[];
}

export interface ChartReaders {
  readonly metadata: FileCache<Metadata>;
  readonly values: FileCache<Dict>;
}

const NOT_AMONG_FILES = ["Chart.yaml", "Chart.lock", "values.yaml", "values.schema.json"];

export function readable(file: string, contents: string | Unreadable): string {
  if (typeof contents === "string") return contents;
  const message = `Not rendered: ${file} ${contents.reason}.`;
  throw new Failure("not-modelled", file, message, startOf(file));
}

/** Sorts a chart's files into its parts. Throws where Helm cannot load it. */
export function loadChart(all: ChartFiles, readers: ChartReaders, folder = "", depth = 0): Chart {
  checkDepth(depth);
  const templates = new Map<string, string | Unreadable>();
  const files = new Map<string, string | Unreadable>();
  const nested = new Map<string, Map<string, string | Unreadable>>();
  for (const [path, contents] of all) {
    const [, subchart, inner] = /^charts\/([^/]+)(?:\/(.*))?$/.exec(path) ?? [];
    if (path === "templates" || path === "charts") readable(folder + path, contents);
    else if (path.startsWith("templates/")) templates.set(path, contents);
    else if (subchart === undefined || path.endsWith(".prov")) files.set(path, contents);
    else if (/^[._]/.test(subchart)) continue;
    else if (inner !== undefined) {
      nested.set(subchart, (nested.get(subchart) ?? new Map()).set(inner, contents));
    } else {
      const reason = "is neither a subchart's folder nor a packed one";
      readable(folder + path, typeof contents === "string" ? { reason } : contents);
    }
  }
  for (const name of NOT_AMONG_FILES) files.delete(name);
  const read = <T>(name: string, parse: (file: string, text: string) => T): T | undefined => {
    const contents = all.get(name);
    return contents === undefined
      ? undefined
      : parse(folder + name, readable(folder + name, contents));
  };
  const metadata = read("Chart.yaml", (file, text) => readers.metadata.get(file, text));
  if (!metadata) throw refusal("Chart.yaml file is missing", startOf(`${folder}Chart.yaml`));
  const required = (file: string, text: string): Dependency[] =>
    readDependencies(file, rootOf(file, text));
  return {
    ...metadata,
    dependencies: read("requirements.yaml", required) ?? metadata.dependencies,
    folder,
    defaults: read("values.yaml", (file, text) => readers.values.get(file, text)) ?? noValues(),
    templates,
    files,
    hasSchema: all.has("values.schema.json"),
    subcharts: [...nested].map(([name, own]) =>
      loadChart(own, readers, `${folder}charts/${name}/`, depth + 1),
    ),
  };
}
