import {
  type Answer,
  type Conversion,
  type ConvertOptions,
  createAnalyser,
  FORMATS,
  measure,
  minifyJson,
  type Reader,
  type Stream,
} from "../core/index.ts";
import type { Inputs } from "./inputs.ts";
import { eachDocument, type Pause } from "./pause.ts";
import { perObject } from "./perObject.ts";
import {
  type Card,
  type Loss,
  type Export,
  type Phrase,
  type PlacedFinding,
  SIZED,
  type Sized,
  type Sizes,
} from "./protocol.ts";
import { placed } from "./rows.ts";
import { addTo, emptySample } from "./sample.ts";
import { addLosses } from "./summary.ts";
import { isAsked, type Judged } from "./tally.ts";
import { DEFERRED_READERS } from "./tools.ts";
import { cardOf } from "./verdicts.ts";

const NOT_LOADED: Phrase = { tone: "note", text: "Could not be loaded" };
const GZIP_PIECE = 1 << 16;

const minified = perObject(({ text }: Conversion) => minifyJson(text));

/** The very text that Copy or Download gives. */
async function textOf(
  stream: Stream,
  options: ConvertOptions,
  sized: Sized,
  pause: Pause,
): Promise<string> {
  if (sized === "source") return stream.text;
  const format = FORMATS.find((each) => each === sized) ?? "json";
  const parts: string[] = [];
  await eachDocument(stream, pause, (index) => {
    const converted = stream.converted(index, { ...options, format });
    parts.push(sized === "minified" ? minified(converted) : converted.text);
  });
  return parts.join("");
}

async function gzippedLength(text: string, pause: Pause): Promise<number> {
  const bytes = new TextEncoder().encode(text);
  const gzip = new CompressionStream("gzip");
  const zipped = new Response(gzip.readable).arrayBuffer();
  const writer = gzip.writable.getWriter();
  try {
    for (let at = 0; at < bytes.length; at += GZIP_PIECE) {
      await pause();
      await writer.write(bytes.subarray(at, at + GZIP_PIECE));
    }
  } finally {
    await writer.close();
  }
  return (await zipped).byteLength;
}

const noSizes = (): Record<Sized, number> => ({
  source: 0,
  yaml: 0,
  kyaml: 0,
  json: 0,
  minified: 0,
});

export async function sizes(
  stream: Stream,
  options: ConvertOptions,
  pause: Pause,
): Promise<{ bytes: Sizes; lines: Sizes }> {
  const measured = { bytes: noSizes(), lines: noSizes() };
  for (const sized of SIZED) {
    const { bytes, lines } = measure(await textOf(stream, options, sized, pause));
    measured.bytes[sized] = bytes;
    measured.lines[sized] = lines;
  }
  return measured;
}

export async function gzippedSizes(
  stream: Stream,
  options: ConvertOptions,
  pause: Pause,
): Promise<Sizes> {
  const gzipped = noSizes();
  for (const sized of SIZED) {
    gzipped[sized] = await gzippedLength(await textOf(stream, options, sized, pause), pause);
  }
  return gzipped;
}

/** The cards of the readers that wait for a pause. */
export async function deferredCards(inputs: Inputs, chosen: Reader, pause: Pause): Promise<Card[]> {
  const { stream, rendering } = inputs;
  const cards: Card[] = [];
  for (const reader of DEFERRED_READERS) {
    try {
      await createAnalyser().read("").load(reader);
    } catch {
      cards.push({ reader, phrases: [NOT_LOADED], differs: false });
      continue;
    }
    const judged: Judged[] = [];
    await eachDocument(stream, pause, (index) => {
      const analysis = stream.analysis(index);
      if (analysis.status === "empty" || !isAsked(reader, analysis, chosen)) return;
      judged.push({ analysis, verdicts: { [reader]: stream.verdict(index, reader) } });
    });
    cards.push(cardOf(judged, reader, chosen));
  }
  return cards.map((card) => rendering?.card(card) ?? card);
}

export async function output(
  { stream, rendering }: Inputs,
  options: ConvertOptions,
  minify: boolean,
  pause: Pause,
): Promise<Omit<Export, "checked">> {
  const losses = emptySample<Loss>();
  addTo(losses, rendering?.losses ?? [], (loss) => loss);
  const openQuestions = emptySample<PlacedFinding>();
  const preselected = new Map<number, Answer>();
  await eachDocument(stream, pause, (index, span) => {
    const analysis = stream.analysis(index);
    const converted = stream.converted(index, options);
    addLosses(losses, converted, span);
    for (const { open, answer, finding: at } of converted.questions) {
      const finding = analysis.findings[at];
      if (!open || !finding || preselected.has(span.from + finding.from)) continue;
      preselected.set(span.from + finding.from, answer);
      addTo(openQuestions, [finding], () => placed(finding, span));
    }
  });
  return {
    text: await textOf(stream, options, minify ? "minified" : options.format, pause),
    losses,
    openQuestions,
    preselected,
  };
}
