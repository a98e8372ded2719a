import type { Analyser, FileContext, Reader, Stream } from "../../core/index.ts";
import type { Inputs } from "../calls.ts";
import { fail, reasonOf, startProgress, tellAbout } from "../print.ts";
import type { FileRemarks } from "../report/remarks.ts";
import { analysersFor, readLoaded } from "./analysers.ts";
import { findFiles } from "./find.ts";
import { type InputFile, readAll } from "./input.ts";
import { contextsOf } from "./kustomizations.ts";
import { isJsonName } from "./names.ts";
import { PassedOver, type Reason } from "./passed-over.ts";
import { isEncrypted, reasonToLeave } from "./select.ts";

/** One text for a command to work on. */
export interface Visit {
  readonly file: InputFile;
  readonly context: FileContext;
  readonly stream: Stream;
  /** Analyses another text in this one's place, with the same schemas and role. */
  readonly reread: (text: string) => Promise<Stream>;
  /** For a rendered chart: its findings in the files that cause them, in place of the stream's. */
  readonly causes?: () => readonly FileRemarks[];
}

export interface Command {
  readonly visit: (visit: Visit) => void | Promise<void>;
  /** Whether the command has to leave a file alone for this reason. */
  readonly avoids?: (reason: Reason, file: InputFile) => boolean;
  /** A reader that it will ask for by name. */
  readonly reader?: Reader;
}

export interface Tally {
  readonly visited: number;
  /** A sentence on what was left out, if anything was. */
  readonly passedOver?: string;
}

/** Hands each text that a call leads to to a command. One bad file does not stop the rest. */
export async function visitInputs(inputs: Inputs, command: Command): Promise<Tally> {
  if (inputs.chart)
    return (await import("../chart/visit.ts")).visitChart(inputs, inputs.chart, command);
  const passedOver = new PassedOver(inputs.listPassedOver);
  const files = await readAll(await findFiles(inputs.paths, inputs.exclude, passedOver));
  const analyserFor = await analysersFor(files, inputs);
  const contextOf = await contextsOf(files);

  function reasonToPass(
    file: InputFile,
    context: FileContext,
    analyser: Analyser,
  ): Reason | undefined {
    let stream: Stream | undefined;
    const read = (): Stream => (stream ??= analyser.read(file.text, context));
    const avoids = (reason: Reason): boolean => command.avoids?.(reason, file) ?? false;
    if (avoids("encrypted") && isEncrypted(file, read)) return "encrypted";
    if (avoids("embedded") && context.listedAs === "embedded") return "embedded";
    if (!file.inFolder && !inputs.onlyKubernetes) return undefined;
    return (
      reasonToLeave(file, context, read) ??
      (isJsonName(file.path) && avoids("json") ? "json" : undefined)
    );
  }

  let visited = 0;
  async function offer(file: InputFile): Promise<void> {
    const [context, analyser] = [contextOf(file), analyserFor(file)];
    const reason = reasonToPass(file, context, analyser);
    if (reason) return passedOver.add(file.path, reason);
    if (file.inFolder && /\.kyaml$/i.test(file.path) && !context.listedAs) {
      tellAbout(file.path, "warning: kubectl skips .kyaml files in a folder. Name it .yaml.");
    }
    visited++;
    const reread = (text: string): Promise<Stream> =>
      readLoaded(analyser, text, context, command.reader);
    await command.visit({ file, context, stream: await reread(file.text), reread });
  }

  const progress = startProgress(files.length);
  for (const [index, file] of files.entries()) {
    try {
      await offer(file);
    } catch (error) {
      fail(`${file.path} met a fault in kyaml-playground itself: ${reasonOf(error)}`);
    }
    progress(index + 1);
    // A signal that came while a file was being replaced gets its turn.
    if (index < files.length - 1) await new Promise(setImmediate);
  }
  if (visited === 0 && !process.exitCode && !passedOver.hasProtected && !inputs.onlyKubernetes) {
    const where = inputs.paths.join(", ");
    fail(`nothing was checked: found no manifest or Helm values file in ${where}.`);
  }
  return { visited, passedOver: passedOver.summary };
}
