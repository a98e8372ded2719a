import { opensYaml } from "./line-kinds.ts";
import { asYaml, dedent } from "./pieces.ts";

interface Heredoc {
  readonly word: string;
  /** `<<-` makes the shell strip leading tabs. */
  readonly stripsTabs: boolean;
  readonly body: string[];
  prompted?: boolean;
}

/** What shells put before each further line of a command. */
const CONTINUATION_PROMPT = /^(?:(?:(?:pipe )?heredoc)?>|∙)(?: |$)/;

export function heredocOn(line: string): Heredoc | undefined {
  const start = line.slice(0, 500);
  const [, dash, word] = /(?<!<)<<(-?) *['"\\]?([A-Za-z_][\w-]*)/.exec(start) ?? [];
  if (word === undefined || opensYaml(start) || /^\s*#/.test(start)) return undefined;
  return { word, stripsTabs: dash === "-", body: [] };
}

/** The YAML in each heredoc of a shell script or session. */
export function heredocBodies(lines: readonly string[]): string[] {
  const bodies: string[][] = [];
  let open: Heredoc | undefined;
  for (const line of lines) {
    if (open === undefined) {
      open = heredocOn(line);
      if (open) bodies.push(open.body);
      continue;
    }
    open.prompted ??= CONTINUATION_PROMPT.test(line);
    const typed = open.prompted ? line.replace(CONTINUATION_PROMPT, "") : line;
    if (typed.trim() === open.word) open = undefined;
    else open.body.push(open.stripsTabs ? typed.replace(/^\t+/, "") : typed);
  }
  return bodies
    .filter((body) => body.some(opensYaml))
    .flatMap((body) => asYaml(dedent(body)) ?? []);
}
