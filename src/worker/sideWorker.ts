import { expose } from "comlink";
import { tryValue } from "../core/index.ts";
import { readAttempt } from "../learn/attempt.ts";
import type { FixStep, Probe, Texts } from "../learn/lesson.ts";
import { compareReaders, convertedBytes, probe, progressOf } from "../learn/probe.ts";
import { shareCalls } from "../share/calls.ts";

/** Sharing and lessons have a worker of their own, so that they never hold up the analysis. */
const calls = {
  ...shareCalls,
  probe: async (texts: Texts, question: Probe) =>
    probe((await readAttempt(texts)).stream, question),
  compare: async (texts: Texts, path: Probe["path"]) =>
    compareReaders((await readAttempt(texts)).stream, path),
  sizes: async (texts: Texts) => {
    const { stream } = await readAttempt(texts);
    return { yaml: convertedBytes(stream, "yaml"), kyaml: convertedBytes(stream, "kyaml") };
  },
  progress: async (texts: Texts, step: FixStep) => progressOf(await readAttempt(texts), step),
  tryValues: (values: readonly string[]) => Promise.all(values.map(tryValue)),
};

export type SideCalls = typeof calls;

expose(calls);
