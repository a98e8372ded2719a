import { firstIndex } from "../text/first-index.ts";
import { lineEndAt, lineStartAt } from "../text/index.ts";
import { mappingAt } from "../text/source-map.ts";
import type { Span } from "../text/span.ts";
import type { Link, Location, RenderedChart, TemplateMapping } from "./types.ts";

type Mapped = Pick<RenderedChart, "map">;

export const isSame = (a: Location, b: Location | undefined): boolean =>
  a.file === b?.file && a.from === b.from && a.to === b.to;

/** Tells apart the actions, or the values, of a chart. */
export const keyOf = ({ file, from }: Location): string => `${from} ${file}`;

export const sourceOf = ({ file, origin }: TemplateMapping): Location => ({
  file,
  from: origin.from,
  to: origin.to,
});

/** The actions that a run has come through, from the innermost outwards. */
export function actionsOf(run: TemplateMapping): Location[] {
  const actions: Location[] = [];
  for (let { via } = run; via; via = via.inner) actions.unshift(via.action);
  // Helm's own lines have no action.
  return run.verbatim || run.origin.to === run.origin.from ? actions : [sourceOf(run), ...actions];
}

/** The runs that overlap a span, and the empty ones that touch it. */
export function runsIn({ map }: Mapped, { from, to }: Span): TemplateMapping[] {
  const first = firstIndex(map.length, (at) => (map[at]?.to ?? from) >= from);
  const end = firstIndex(map.length, (at) => (map[at]?.from ?? Infinity) > to);
  return map
    .slice(first, end)
    .filter((run) => run.from === run.to || (run.to > from && run.from < to));
}

function linkOf(runs: readonly TemplateMapping[]): Link | undefined {
  const sources = new Map<string, Location>();
  const rendered: Span[] = [];
  for (const run of runs) {
    for (const source of [...actionsOf(run), ...(run.value?.at ? [run.value.at] : [])]) {
      sources.set(keyOf(source), source);
    }
    const joined = rendered.at(-1)?.to === run.from ? rendered.pop() : undefined;
    rendered.push({ from: joined?.from ?? run.from, to: run.to });
  }
  return runs.length > 0 ? { sources: [...sources.values()], rendered } : undefined;
}

const holds = ({ from, to }: Span, offset: number): boolean => from <= offset && offset <= to;

/** Template text is linked character by character. */
const pointLink = (run: TemplateMapping, by: number): Link => ({
  sources: [{ file: run.file, from: run.origin.from + by, to: run.origin.from + by }],
  rendered: [{ from: run.from + by, to: run.from + by }],
});

export function linkFromOutput({ map }: Mapped, offset: number): Link | undefined {
  const run = mappingAt(map, offset);
  return run?.verbatim ? pointLink(run, offset - run.from) : linkOf(run ? [run] : []);
}

/** In a values file, the cursor may be anywhere on the value's lines. */
export function linkFromFile(
  { map }: Mapped,
  file: string,
  text: string,
  offset: number,
): Link | undefined {
  const isHere = (at: Location): boolean => at.file === file && holds(at, offset);
  const ofAction = map.filter((run) => actionsOf(run).some(isHere));
  if (ofAction.length > 0) return linkOf(ofAction);
  const literal = map.find((run) => run.verbatim && isHere(sourceOf(run)));
  if (literal) return pointLink(literal, offset - literal.origin.from);
  const line = { from: lineStartAt(text, offset), to: lineEndAt(text, offset) };
  const onLine = map.filter(
    ({ value }) => value?.at?.file === file && value.at.from <= line.to && value.at.to >= line.from,
  );
  const sizeOf = ({ value }: TemplateMapping): number =>
    (value?.at?.to ?? 0) - (value?.at?.from ?? 0);
  const underCursor = onLine.filter(
    ({ value }) => value?.at && holds(value.at, offset) && holds(line, value.at.from),
  );
  const [narrowest] = (underCursor[0] ? underCursor : onLine).toSorted(
    (a, b) => sizeOf(a) - sizeOf(b),
  );
  const at = narrowest?.value?.at;
  return at && linkOf(onLine.filter(({ value }) => isSame(at, value?.at)));
}

/** What was written to give these spans of the output: values, and template text. */
export function valuesBehind(chart: Mapped, spans: readonly Span[]): Location[] {
  return spans.flatMap((span) =>
    runsIn(chart, span).flatMap((run): Location[] => {
      if (!run.verbatim) return run.value?.at ? [run.value.at] : [];
      const by = run.origin.from - run.from;
      const [from, to] = [Math.max(span.from, run.from), Math.min(span.to, run.to)];
      return [{ file: run.file, from: from + by, to: to + by }];
    }),
  );
}
