import type { SourceMap } from "../../text/source-map.ts";
import { startOf } from "../failure.ts";
import { checkLength } from "../limits.ts";
import type { Location, TemplateMapping } from "../types.ts";
import type { Piece } from "../values/pieces.ts";
import type { Manifest } from "./manifests.ts";

export interface Output {
  readonly text: string;
  readonly map: SourceMap<TemplateMapping>;
  /** Each manifest's span of the text, with the template that gave it. */
  readonly manifests: readonly Location[];
}

/** What `helm template` prints for these manifests, and the way back from it. */
export function printManifests(manifests: readonly Manifest[]): Output {
  const map: TemplateMapping[] = [];
  const spans: Location[] = [];
  let text = "";
  const lastOrdinary = manifests.findLast(({ hooks }) => !hooks);
  for (const manifest of manifests) {
    const [top, start] = [startOf(manifest.file), text.length];
    const add = ({ text: part, source = top, verbatim = false, value, via }: Piece): void => {
      const from = text.length;
      text += part;
      map.push({ from, to: text.length, file: source.file, origin: source, verbatim, value, via });
    };
    add({ text: `---\n# Source: ${manifest.name}\n` });
    const pieces = manifest === lastOrdinary ? manifest.trimmedPieces() : manifest.pieces;
    for (const piece of pieces) add(piece);
    const end = pieces.at(-1)?.source ?? top;
    add({ text: "\n", source: { file: end.file, from: end.to, to: end.to } });
    checkLength(text.length);
    spans.push({ file: manifest.file, from: start, to: text.length });
  }
  return { text, map, manifests: spans };
}
