import { hasLineOutsideText, looksLikeYaml, splitLines } from "./line-shapes.ts";
import { commandOn, yamlAmong } from "./terminal.ts";

interface Opening {
  readonly word: string;
  /** `<<-` makes the shell strip leading tabs. */
  readonly stripsTabs: boolean;
}

/** What bash and zsh put before each further line of a command. */
const CONTINUATION_PROMPT = /^(?:(?:pipe )?heredoc)?>(?: |$)/;

function openingOn(line: string): Opening | undefined {
  const start = line.slice(0, 500);
  const [, dash, word] = /(?<!<)<<(-?) *['"\\]?([A-Za-z_][\w-]*)/.exec(start) ?? [];
  if (word === undefined) return undefined;
  const isCommand =
    commandOn(start) !== undefined ||
    (/^\s*[\w./]/.test(start) && !looksLikeYaml(start) && !start.includes(": "));
  return isCommand ? { word, stripsTabs: dash === "-" } : undefined;
}

/** The YAML in each heredoc of a shell script or session. */
export function heredocBodies(text: string): string[] {
  if (!hasLineOutsideText(text, "<<", (line) => openingOn(line) !== undefined)) return [];
  const bodies: string[][] = [];
  let open: (Opening & { body: string[]; prompted?: boolean }) | undefined;
  for (const line of splitLines(text)) {
    if (open === undefined) {
      const opening = openingOn(line);
      open = opening && { ...opening, body: [] };
      if (open) bodies.push(open.body);
      continue;
    }
    open.prompted ??= CONTINUATION_PROMPT.test(line);
    const typed = open.prompted ? line.replace(CONTINUATION_PROMPT, "") : line;
    if (typed.trim() === open.word) open = undefined;
    else open.body.push(open.stripsTabs ? typed.replace(/^\t+/, "") : typed);
  }
  return bodies.flatMap((body) => yamlAmong(body) ?? []);
}
