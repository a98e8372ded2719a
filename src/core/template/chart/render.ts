import { Failure, refusal, startOf } from "../failure.ts";
import { parseVersion, satisfies } from "../functions/semver.ts";
import { type Template, type Templates, TemplateSource } from "../language/source.ts";
import { type ParsedTemplate, TemplateSyntaxError } from "../language/tree.ts";
import { resetSteps } from "../limits.ts";

import type { ChartInput, Gap, RenderedChart } from "../types.ts";
import { deepCopy } from "../values/deep.ts";
import { fileText } from "../values/pieces.ts";
import { dict, text, VALUES } from "../values/value.ts";
import { KUBE_VERSION } from "./capabilities.ts";
import { coalesce } from "./coalesce.ts";
import { resolveDependencies } from "./dependencies.ts";
import { FileCache } from "./file-cache.ts";
import { type Chart, loadChart, readable } from "./load.ts";
import { inHelmOrder, type Manifest, manifestsOf } from "./manifests.ts";
import { readMetadata } from "./metadata.ts";
import { type Output, printManifests } from "./output.ts";
import { mergeFiles, noValues, readValues } from "./read-values.ts";
import { addDefines, type Fallback, parse, type PrintedCollection, Renderer } from "./renderer.ts";
import { isManifest, isPartial, type TemplateFile, templateFilesOf } from "./scopes.ts";

export interface Rendering extends RenderedChart, Output {
  readonly printedCollections: readonly PrintedCollection[];
  readonly apisNotFound: readonly string[];
  readonly fallbacks: readonly Fallback[];
}

type ParsedFile = ParsedTemplate & Template;

const MISSING_SUBCHART = "a missing subchart";

function parseFile(file: string, contents: string): ParsedFile | Failure {
  const parsed = parse(contents);
  if (parsed instanceof Failure) return parsed;
  if (parsed instanceof TemplateSyntaxError) {
    return refusal(`parse error: ${parsed.message}`, { file, ...parsed.span });
  }
  return { ...parsed, source: new TemplateSource(fileText(file, contents)) };
}

/** What Helm checks of the chart itself before it renders. */
function checkChart(chart: Chart, renderer: Renderer): void {
  const at = startOf("Chart.yaml");
  const refuse = (cause: string): void => renderer.note(refusal(cause).toGap(at));
  const assumed = parseVersion(KUBE_VERSION);
  if (chart.isLibrary) refuse("library charts are not installable");
  if (chart.kubeVersion && assumed && !satisfies(assumed, chart.kubeVersion)) {
    refuse(
      `chart requires kubeVersion: ${chart.kubeVersion} which is incompatible with Kubernetes ${KUBE_VERSION}`,
    );
  }
  for (const { name, at: where } of chart.dependencies) {
    if (chart.subcharts.some((subchart) => subchart.name === name)) continue;
    const cause = `found in Chart.yaml, but missing in charts/ directory: ${name}. Run helm dependency build.`;
    renderer.note({ ...refusal(cause).toGap(where), name: MISSING_SUBCHART });
  }
  if (chart.hasSchema) {
    const name = "values.schema.json";
    const message = `Helm also checks the values against ${name}, which is not modelled.`;
    renderer.note({ ...startOf(name), kind: "assumed", name, message });
  }
}

export const isBlocking = ({ kind }: Gap): boolean => kind !== "placeholder" && kind !== "assumed";

/** Renders one state of a chart after another, parsing only the files that changed. */
export class ChartRenderer {
  readonly #readers = { metadata: new FileCache(readMetadata), values: new FileCache(readValues) };
  readonly #templates = new FileCache(parseFile);

  parsed(file: string, contents: string): ParsedTemplate | undefined {
    const parsed = this.#templates.get(file, contents);
    return parsed instanceof Failure ? undefined : parsed;
  }

  /** `alone` runs no template but the one that is wanted, which misses what others `set`. */
  render(input: ChartInput, alone = false): Rendering {
    const renderer = new Renderer();
    let output: Output = { text: "", map: [], manifests: [] };
    resetSteps();
    try {
      const manifests = this.#run(this.#prepare(input, renderer), renderer, input.only, alone);
      output = printManifests(inHelmOrder(manifests));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      renderer.note(error.toGap(startOf(input.only ?? "Chart.yaml")));
    }
    const noted = [...renderer.gaps.values()];
    // A missing library chart would be reported again at each use of its defines.
    const lacksSubchart = !input.only && noted.some(({ name }) => name === MISSING_SUBCHART);
    const gaps = noted.filter(({ kind, standIn }) =>
      kind === "missing-define" ? !lacksSubchart : output.text.includes(standIn ?? ""),
    );
    return {
      ...output,
      gaps,
      complete: !gaps.some(isBlocking),
      unsetValues: [...renderer.unsetValues.values()],
      printedCollections: [...renderer.printedCollections.values()],
      apisNotFound: [...renderer.apisNotFound],
      fallbacks: [...renderer.fallbacks.values()],
    };
  }

  #prepare({ files, values = [] }: ChartInput, renderer: Renderer): TemplateFile[] {
    const loaded = loadChart(files, this.#readers);
    checkChart(loaded, renderer);
    const given = values
      .map(({ name, text }) => this.#readers.values.get(name, text))
      .reduce(mergeFiles, noValues());
    const chart = resolveDependencies(loaded, given);
    return templateFilesOf(chart, coalesce(chart, deepCopy(given)));
  }

  #parse({ file, contents }: TemplateFile): ParsedFile | Failure {
    try {
      return this.#templates.get(file, readable(file, contents));
    } catch (error) {
      if (error instanceof Failure) return error;
      throw error;
    }
  }

  #run(
    files: readonly TemplateFile[],
    renderer: Renderer,
    only: string | undefined,
    alone: boolean,
  ): Manifest[] {
    const named = new Map<string, Template>();
    const templates: Templates = (name) => named.get(name);
    let isBroken = false;
    for (const each of files) {
      const parsed = this.#parse(each);
      if (parsed instanceof Failure) {
        renderer.note(parsed.toGap(startOf(each.file)));
        isBroken = true;
      } else {
        named.set(each.name, parsed);
        addDefines(parsed, parsed.source, named, templates);
      }
    }
    // The other files may need this one's defines, so what they gave would mislead.
    if (isBroken) return [];
    return files.flatMap(({ name, file, scope, basePath }) => {
      const template = templates(name);
      const isWanted = file === (only ?? file);
      if (!template || isPartial(name) || (alone && !isWanted)) return [];
      const about = Object.entries({ Name: text(name), BasePath: text(basePath) });
      scope.entries.set("Template", dict(about, VALUES));
      const output = renderer.renderFile(file, template, templates, scope);
      return output && isWanted && isManifest(name) ? manifestsOf(name, file, output) : [];
    });
  }
}
