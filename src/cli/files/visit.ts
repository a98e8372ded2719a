import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  type Analyser,
  createAnalyser,
  customTypesOf,
  type FileContext,
  type Stream,
} from "../../core/index.ts";
import type { Inputs } from "../calls.ts";
import { fail, reasonOf, startProgress, tellAbout } from "../print.ts";
import type { FileRemarks } from "../report/remarks.ts";
import { findFiles } from "./find.ts";
import { type InputFile, readAll } from "./input.ts";
import { isJsonName } from "./names.ts";
import { PassedOver, type Reason } from "./passed-over.ts";
import { readSchemas } from "./schemas.ts";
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
}

export interface Tally {
  readonly visited: number;
  /** A sentence on what was left out, if anything was. */
  readonly passedOver?: string;
}

async function settledRead(
  analyser: Analyser,
  text: string,
  context: FileContext,
): Promise<Stream> {
  return analyser.read(text, context);
}

/** Hands each text that a call leads to to a command. One bad file does not stop the rest. */
export async function visitInputs(inputs: Inputs, { visit, avoids }: Command): Promise<Tally> {
  const schemas = await readSchemas(inputs.schemas);
  const passedOver = new PassedOver(inputs.listPassedOver);
  const files = await readAll(await findFiles(inputs.paths, inputs.exclude, passedOver));
  const withDefinitions = files.filter(
    ({ text }) => files.length > 1 && text.includes("CustomResourceDefinition"),
  );
  const customTypes = withDefinitions.flatMap(({ text }) => customTypesOf(text)).concat(schemas);

  /** Says whether the file was for the command. */
  async function offer(file: InputFile): Promise<boolean> {
    const analyser = createAnalyser({ customTypes });
    const context: FileContext = file.realPath === undefined ? {} : { name: resolve(file.path) };
    let stream: Stream | undefined;
    const read = (): Stream => (stream ??= analyser.read(file.text, context));
    const isAskedFor = !file.inFolder && !inputs.onlyKubernetes;
    const reason =
      (avoids?.("encrypted", file) && isEncrypted(file, read) && "encrypted") ||
      (context.listedAs === "embedded" && avoids?.("embedded", file) && "embedded") ||
      (!isAskedFor && reasonToLeave(file, context, read)) ||
      (!isAskedFor && isJsonName(file.path) && avoids?.("json", file) && "json");
    if (reason) {
      passedOver.add(file.path, reason);
      return false;
    }
    if (file.inFolder && /\.kyaml$/i.test(file.path)) {
      tellAbout(file.path, "warning: kubectl skips .kyaml files in a folder. Name it .yaml.");
    }
    const reread = (text: string): Promise<Stream> => settledRead(analyser, text, context);
    await visit({ file, context, stream: await reread(file.text), reread });
    return true;
  }

  const progress = startProgress(files.length);
  let visited = 0;
  for (const [index, file] of files.entries()) {
    try {
      if (await offer(file)) visited++;
    } catch (error) {
      fail(`${file.path} met a fault in kyaml-playground itself: ${reasonOf(error)}`);
    }
    progress(index + 1);
    // Signals and waiting output get their turn.
    await setImmediate();
  }
  if (visited === 0 && !process.exitCode && !passedOver.hasProtected && !inputs.onlyKubernetes) {
    const where = inputs.paths.join(", ");
    fail(`nothing was checked: found no manifest or Helm values file in ${where}.`);
  }
  return { visited, passedOver: passedOver.summary };
}
