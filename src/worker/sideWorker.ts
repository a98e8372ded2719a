import { expose } from "comlink";
import { createAnalyser, tryValue, type Stream } from "../core/index.ts";
import type { FixStep, Probe } from "../learn/lesson.ts";
import { compareReaders, convertedBytes, probe, progressOf } from "../learn/probe.ts";
import { shareCalls } from "../share/calls.ts";

const analyser = createAnalyser();
let last: Stream | undefined;
const read = (text: string): Stream => (last?.text === text ? last : (last = analyser.read(text)));

/** Sharing and lessons have a worker of their own, so that they never hold up the analysis. */
const calls = {
  ...shareCalls,
  probe: (text: string, question: Probe) => probe(read(text), question),
  compare: (text: string, path: Probe["path"]) => compareReaders(read(text), path),
  sizes: (text: string) => ({
    yaml: convertedBytes(read(text), "yaml"),
    kyaml: convertedBytes(read(text), "kyaml"),
  }),
  progress: (text: string, step: FixStep) => progressOf(read(text), step),
  tryValues: (values: readonly string[]) => Promise.all(values.map(tryValue)),
};

export type SideCalls = typeof calls;

expose(calls);
