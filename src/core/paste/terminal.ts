import { isBlank, isComment, looksLikeYaml, splitLines } from "./line-shapes.ts";

const PROMPTS = [
  /[\w.-]+@[\w.-]+(?::[^\s$#%][^$#%]*| [^$#%]*)[$#%]/, // user@host:~/app$, user@mac app %
  /\[[\w.-]+@[^\]]*\] ?[$#%]/, // [root@host app]#
  /[\w.-]+:[~\w]\S* [\w.-]+\$/, // mac:app user$
  /(?:ba|z)?sh-[\d.]+[$#]/,
  /[~/]\S* ?[$%❯]/, // ~/app $
  /➜ +\S+(?: git:\(\S+\))?(?: ✗)?/,
  /PS [^>]*>/,
  /[$%❯›λ]/,
];
const PROMPT = new RegExp(
  `^(?:\\([^)]*\\) )?(?:(?:${PROMPTS.map(({ source }) => source).join("|")})(?: +|$)|[A-Z]:\\\\[^>]*>)`,
);
const BARE_COMMAND = /^(?:> )?(?:sudo )?(?:kubectl|k|oc|helm|kustomize|cat|yq) +[^\s:]/;
const TOOL_OUTPUT = new RegExp(
  "^(?:Error from server|error: (?:error|unable) |Error: .+: |The \\w+ .*is invalid|Warning: \\w+ " +
    "|WARNING: \\w+ |[a-z][\\w.]*/\\S+ (?:created|configured|unchanged|serverside-applied)\\b)",
);

/** What was typed on a line of a terminal session; empty for a prompt alone. */
export function commandOn(line: string): string | undefined {
  const start = line.slice(0, 500);
  const prompt = PROMPT.exec(start);
  if (prompt) return line.slice(prompt[0].length);
  return BARE_COMMAND.test(start) && !/:(?:\s|$)/.test(start) ? line : undefined;
}

/** A result, warning or error that kubectl or Helm prints. */
const isToolOutput = (line: string): boolean => TOOL_OUTPUT.test(line.slice(0, 500));

/** The YAML among the lines that a command printed, if there is any. */
export function yamlAmong(lines: readonly string[]): string | undefined {
  const start = lines.findIndex((line) => !isBlank(line) && !isToolOutput(line));
  const rest = start === -1 ? [] : lines.slice(start);
  const first = rest.find((line) => !isBlank(line) && !isComment(line));
  if (first === undefined || !looksLikeYaml(first)) return undefined;
  if (lines.slice(0, start).some((line) => /^(?:error|the )/i.test(line))) return undefined;
  const end = rest.findIndex((line) => isToolOutput(line) || commandOn(line) !== undefined);
  return (end === -1 ? rest : rest.slice(0, end)).join("\n").trimEnd() + "\n";
}

/** A session shows itself at its ends, so the middle of a large manifest is never looked at. */
function isSession(text: string): boolean {
  const head = splitLines(text.slice(0, 2000)).filter((line) => !isBlank(line));
  const tail = splitLines(text.slice(-2000).trimEnd()).slice(text.length > 2000 ? 1 : 0);
  return [...head.slice(0, 5), ...tail.slice(-5)].some(
    // Alone, `Warning: …` and `Error: …` could as well be keys.
    (line) => commandOn(line) !== undefined || (isToolOutput(line) && !/^\w+: [^:]*$/.test(line)),
  );
}

/** After a file with no last line break, the next prompt stands on the file's last line. */
function withPromptsApart(lines: string[]): string[] {
  const prompt = PROMPT.exec(lines[0]?.slice(0, 500) ?? "")?.[0].trimEnd();
  if (!prompt?.includes("@")) return lines;
  return lines.flatMap((line) => {
    const at = line.indexOf(prompt);
    return at > 0 ? [line.slice(0, at), line.slice(at)] : line;
  });
}

/** The YAML that the commands of a terminal session printed. */
export function sessionOutputs(text: string): string[] {
  if (!isSession(text)) return [];
  const runs: { command: string; output: string[] }[] = [];
  let run = { command: "", output: [] as string[] };
  for (const line of withPromptsApart(splitLines(text))) {
    const command = commandOn(line);
    if (run.command.endsWith("\\")) run.command = line;
    else if (command === undefined) run.output.push(line);
    else {
      runs.push(run);
      run = { command, output: [] };
    }
  }
  return [...runs, run]
    .filter(({ command }) => !/ (?:describe|version)\b/.test(command))
    .flatMap(({ output }) => yamlAmong(output) ?? []);
}

/** The hooks and the manifest in what `helm install --dry-run` and `helm get all` print. */
export function helmReleaseManifests(text: string): string[] {
  if (!/^LAST DEPLOYED: /m.test(text.slice(0, 4000))) return [];
  const lines = splitLines(text);
  const manifest = lines.indexOf("MANIFEST:");
  if (manifest === -1) return [];
  const hooks = lines.lastIndexOf("HOOKS:", manifest);
  const notes = lines.indexOf("NOTES:", manifest);
  return [
    hooks === -1 ? [] : lines.slice(hooks + 1, manifest),
    lines.slice(manifest + 1, notes === -1 ? undefined : notes),
  ].flatMap((section) => yamlAmong(section) ?? []);
}
