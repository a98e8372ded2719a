import {
  counted,
  type Analyser,
  createAnalyser,
  customTypesOf,
  type Stream,
} from "../../core/index.ts";
import { fail, reasonOf, startProgress, tellAbout } from "../output.ts";
import { findFiles, type FoundFile, isYamlName } from "./find.ts";
import { isForKubernetes } from "./select.ts";
import { readSource, type Source } from "./source.ts";

export interface Visit {
  readonly source: Source;
  readonly stream: Stream;
  /** Knows the CRDs of every path. */
  readonly analyser: Analyser;
}

export interface Tally {
  readonly visited: number;
  /** A sentence on the YAML files that were left out, with a space before it; or nothing. */
  readonly passedOver: string;
}

/** Hands each file that the paths lead to to a command. One bad file does not stop the rest. */
export async function visitFiles(
  paths: readonly string[],
  visit: (visit: Visit) => void | Promise<void>,
  wants: (file: FoundFile) => boolean = () => true,
): Promise<Tally> {
  const { files, inPackages } = await findFiles(paths);
  const sources = await readAll(files.filter(wants));
  // A lone file's own CRDs are found as it is analysed, without parsing it twice.
  const withDefinitions = sources.filter(
    ({ text }) => sources.length > 1 && text.includes("CustomResourceDefinition"),
  );
  const analyser = createAnalyser({
    customTypes: withDefinitions.flatMap(({ text }) => customTypesOf(text)),
  });
  const progress = startProgress(sources.length);
  let visited = 0;
  let others = inPackages;
  for (const [index, source] of sources.entries()) {
    let stream: Stream | undefined;
    const read = (): Stream => (stream ??= analyser.read(source.text));
    try {
      if (!source.inFolder || isForKubernetes(source, read)) {
        visited++;
        if (source.inFolder && /\.kyaml$/i.test(source.path)) {
          tellAbout(source.path, "warning: kubectl skips .kyaml files in a folder. Name it .yaml.");
        }
        await visit({ source, stream: read(), analyser });
      } else if (isYamlName(source.path)) others++;
    } catch (error) {
      fail(`${source.path} met a fault in kyaml-playground itself: ${reasonOf(error)}`);
    }
    progress(index + 1);
  }
  const kinds = "not a manifest or Helm values, an unrendered template, or in node_modules";
  const passedOver =
    others === 0 ? "" : ` Passed over ${counted(others, "other YAML file")} (${kinds}).`;
  if (visited === 0 && !process.exitCode) {
    fail(
      `nothing was checked: found no manifest or Helm values file in ${paths.join(", ")}.${passedOver}`,
    );
  }
  return { visited, passedOver };
}

async function readAll(files: readonly FoundFile[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of files) {
    try {
      sources.push(await readSource(file));
    } catch (error) {
      fail(`cannot read ${file.path}: ${reasonOf(error)}`);
    }
  }
  return sources;
}
