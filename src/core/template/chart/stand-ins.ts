import { Lines } from "../../text/index.ts";
import { UNRENDERED } from "../placeholder.ts";
import { Slicer, TextBuilder } from "../values/pieces.ts";
import type { Text } from "../values/value.ts";

/** Among the entries of a map or a list a placeholder would not parse, so there it is a comment. */
export function withStandInsAsComments(output: Text): Text {
  const lines = new Lines(output.value);
  const filled = Array.from({ length: lines.count }, (_, line) => line).filter((line) =>
    lines.text(line).trim(),
  );
  const indentOf = (line?: number): number =>
    line === undefined ? -1 : lines.text(line).search(/\S/);
  const [built, slicer] = [new TextBuilder(), new Slicer(output)];
  let from = 0;
  for (const [at, line] of filled.entries()) {
    const indent = indentOf(line);
    const isOnlyValue = indentOf(filled[at - 1]) < indent && indentOf(filled[at + 1]) < indent;
    if (lines.text(line).trim() !== UNRENDERED || (isOnlyValue && indent > 0)) continue;
    const to = lines.start(line) + indent;
    built.append(slicer.slice({ from, to }));
    built.push({ ...slicer.slice({ from: to, to: to + 1 }).at(-1), text: "# ", verbatim: false });
    from = to;
  }
  built.append(slicer.slice({ from, to: output.value.length }));
  return built.build();
}
