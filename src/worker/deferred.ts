import {
  type Answer,
  type Conversion,
  type ConvertOptions,
  type DocumentSpan,
  FORMATS,
  Lines,
  measure,
  minifyJson,
  type Stream,
} from "../core/index.ts";
import { perObject } from "./perObject.ts";
import {
  type Checked,
  type Loss,
  type Export,
  type PlacedFinding,
  SIZED,
  type Sized,
  type Sizes,
} from "./protocol.ts";
import { placed } from "./rows.ts";
import { addTo, emptySample } from "./sample.ts";
import { addLosses } from "./summary.ts";

/** Lets waiting messages in now and then, and throws if one of them made the work pointless. */
export type Pause = () => Promise<void>;

const GZIP_PIECE = 1 << 16;

const minified = perObject(({ text }: Conversion) => minifyJson(text));

async function eachDocument(
  stream: Stream,
  pause: Pause,
  visit: (index: number, span: DocumentSpan) => void,
): Promise<void> {
  for (const [index, span] of stream.documents.entries()) {
    await pause();
    visit(index, span);
  }
}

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

export async function readBack(
  stream: Stream,
  options: ConvertOptions,
  pause: Pause,
): Promise<Checked> {
  const checked = { values: 0, mismatches: emptySample<Loss>() };
  await eachDocument(stream, pause, (index, span) => {
    if (stream.analysis(index).status !== "read") return;
    const { values, mismatches } = stream.readBack(index, options);
    checked.values += values;
    if (mismatches.length === 0) return;
    const lines = new Lines(stream.text.slice(span.from, span.to));
    addTo(checked.mismatches, mismatches, ({ from, reason }) => ({
      line: span.line + lines.lineAt(from),
      why: reason,
    }));
  });
  return checked;
}

export async function output(
  stream: Stream,
  options: ConvertOptions,
  minify: boolean,
  pause: Pause,
): Promise<Export> {
  const losses = emptySample<Loss>();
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
    checked: await readBack(stream, options, pause),
    losses,
    openQuestions,
    preselected,
  };
}
