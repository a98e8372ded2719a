import type { ParsedDocument } from "../../parse/index.ts";
import { splitLines } from "../../text/line-breaks.ts";
import { Lines } from "../../text/lines.ts";
import type { PasteHelp } from "../types.ts";
import { afterDiff } from "./diff.ts";
import { heredocBodies, heredocOn } from "./heredoc.ts";
import { fencedBlocks, hasFence } from "./markdown.ts";
import { documentsOf, insideText } from "./pieces.ts";
import { helmReleaseManifests, yamlAmong } from "./session.ts";

interface Wrapper {
  /** A line without which it is not this wrapper. Inside a YAML value such a line is only text. */
  readonly mark?: (line: string) => unknown;
  readonly yamlIn: (lines: readonly string[]) => string[];
  readonly message: string;
}

const DIFF: Wrapper = {
  mark: (line) => /^[@+]/.test(line),
  yamlIn: afterDiff,
  message: "This is a diff. The YAML in it is the new side, and only as much as the diff shows.",
};

const SHELL: readonly Wrapper[] = [
  {
    yamlIn: helmReleaseManifests,
    message: "This is Helm's report on a release. Only its hooks and its manifest are YAML.",
  },
  {
    mark: (line) => line.includes("<<") && heredocOn(line),
    yamlIn: heredocBodies,
    message:
      "This is a shell command with YAML in a heredoc. Kubernetes is given only the lines " +
      "between the markers, after the shell has filled in any $VARIABLES.",
  },
  {
    yamlIn: yamlAmong,
    message:
      "This is YAML with other text around it, as in a terminal session. Prompts, commands and messages are not YAML.",
  },
];

const MAY_HOLD_YAML =
  /^(?:|k?ya?ml|json|helm|diff|te?xt|plain(?:text)?|console|terminal|\w*sh(?:ell)?(?:-session)?)$/;

function yamlInBlock(lines: readonly string[]): string[] {
  const text = lines.join("\n");
  return unwrap(text, [DIFF, ...SHELL], documentsOf(text))?.pieces ?? yamlAmong(lines, true);
}

const MARKDOWN: Wrapper = {
  mark: hasFence,
  yamlIn: (lines) =>
    fencedBlocks(lines).flatMap((block) =>
      MAY_HOLD_YAML.test(block.language) ? yamlInBlock(block.lines) : [],
    ),
  message: "This is Markdown with YAML in a code fence. The fences and the prose are not YAML.",
};

function unwrap(
  text: string,
  wrappers: readonly Wrapper[],
  documents: readonly ParsedDocument[],
): { message: string; pieces: string[] } | undefined {
  const lines = splitLines(text);
  let isText: ((index: number) => boolean) | undefined;
  function isInsideText(line: number): boolean {
    if (!isText) {
      const [starts, holds] = [new Lines(text), insideText(documents)];
      isText = (index) => holds(starts.span(index).to - 1);
    }
    return isText(line);
  }
  for (const { mark, yamlIn, message } of wrappers) {
    const isMarked = (line: string, index: number): boolean =>
      Boolean(mark?.(line)) && !(/^\s/.test(line) && isInsideText(index));
    const pieces = !mark || lines.some(isMarked) ? yamlIn(lines) : [];
    if (pieces.length > 0) return { message, pieces };
  }
  return undefined;
}

/** The YAML in a terminal session, a script, a diff or Markdown, as one stream. */
export function takeOut(text: string, documents: readonly ParsedDocument[]): PasteHelp | undefined {
  const found = unwrap(text, [MARKDOWN, DIFF, ...SHELL], documents);
  if (!found) return undefined;
  const yaml = found.pieces
    .map((piece, index) => (index === 0 || piece.startsWith("---") ? piece : `---\n${piece}`))
    .join("");
  return { kind: "wrapped", message: found.message, yaml };
}
