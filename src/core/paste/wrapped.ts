import { heredocBodies } from "./heredoc.ts";
import { fencedBlocks } from "./markdown.ts";
import { helmReleaseManifests, sessionOutputs, yamlAmong } from "./terminal.ts";
import type { PasteHelp } from "./types.ts";

interface Wrapper {
  readonly yamlIn: (text: string) => string[];
  readonly message: string;
}

const SHELL_WRAPPERS: readonly Wrapper[] = [
  {
    yamlIn: helmReleaseManifests,
    message: "This is Helm's report on a release. Only its hooks and its manifest are YAML.",
  },
  {
    yamlIn: heredocBodies,
    message:
      "This is a shell command with YAML in a heredoc. Kubernetes is given only the lines " +
      "between the markers, after the shell has filled in any $VARIABLES.",
  },
  {
    yamlIn: sessionOutputs,
    message: "This is a terminal session. Its prompts, commands and messages are not YAML.",
  },
];

const MARKDOWN: Wrapper = {
  yamlIn: (text) =>
    fencedBlocks(text).flatMap(({ language, lines }) => {
      const unwrapped = unwrap(lines.join("\n"), SHELL_WRAPPERS)?.pieces;
      if (unwrapped) return unwrapped;
      if (/^k?ya?ml$/.test(language)) return lines.join("\n") + "\n";
      const mayBeYaml = /^(?:|json|helm|text|txt|plain|plaintext|console|shell|bash|sh)$/;
      return (mayBeYaml.test(language) && yamlAmong(lines)) || [];
    }),
  message: "This is Markdown with YAML in a code fence. The fences and the prose are not YAML.",
};

function unwrap(
  text: string,
  wrappers: readonly Wrapper[],
): { message: string; pieces: string[] } | undefined {
  for (const { yamlIn, message } of wrappers) {
    const pieces = yamlIn(text);
    if (pieces.length > 0) return { message, pieces };
  }
  return undefined;
}

export function wrappedHelp(text: string): PasteHelp | undefined {
  const found = unwrap(text, [MARKDOWN, ...SHELL_WRAPPERS]);
  if (!found) return undefined;
  const yaml = found.pieces
    .map((piece, index) => (index === 0 || piece.startsWith("---") ? piece : `---\n${piece}`))
    .join("");
  return { kind: "wrapped", message: found.message, yaml };
}
