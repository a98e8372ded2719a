import type { ParsedDocument } from "../parse/index.ts";
import { splitLines } from "../text/line-breaks.ts";
import { explainErrors } from "./errors/explain.ts";
import { withoutServerFields } from "./live/tidy.ts";
import { endsInFence, mayBeFromServer, mayBeOtherText } from "./signs.ts";
import type { PasteHelp } from "./types.ts";
import { isErrorLine, kindOf } from "./wrapped/line-kinds.ts";
import { dedent } from "./wrapped/pieces.ts";
import { takeOut } from "./wrapped/take-out.ts";

/** A map that parses, with several ordinary keys, is YAML even if one of them is `error`. */
const isOrdinaryMap = ({ root, ignored, text }: ParsedDocument): boolean =>
  root?.kind === "map" &&
  !ignored &&
  !endsInFence(text) &&
  root.entries.length > 1 &&
  root.entries.every(({ keyText }) => /^[\w./-]+$/.test(keyText) && keyText !== "apiVersion");

function errorHelp(text: string): PasteHelp | undefined {
  const lines = dedent(splitLines(text));
  const kinds = lines.map(kindOf).filter((kind) => kind !== "inner");
  // A manifest with a slip may well quote an error, but only below its own keys.
  const firstYaml = kinds.indexOf("yaml");
  const firstError = kinds.indexOf("error");
  if (kinds.length === 0 || (firstYaml >= 0 && (firstError < 0 || firstYaml < firstError)))
    return undefined;
  return explainErrors(text, lines.some(isErrorLine));
}

export function findHelp(
  text: string,
  documents: readonly ParsedDocument[],
): PasteHelp | undefined {
  const isOdd = documents.some((parsed) => mayBeOtherText(parsed) && !isOrdinaryMap(parsed));
  return (
    (isOdd ? (takeOut(text, documents) ?? errorHelp(text)) : undefined) ??
    (documents.some(mayBeFromServer) ? withoutServerFields(documents) : undefined)
  );
}
