import { kindOf, type LineKind, opensYaml } from "./line-kinds.ts";
import { asYaml, dedent, isBlank } from "./pieces.ts";

const STARTS_OBJECT = /^(?:---|["']?apiVersion["']?:)/;

/** Its output has keys and colons, and is no YAML. */
const PRINTS_TABLE = /\s(?:describe|version)(?:\s|$)/;

const isOutside = (kind: LineKind | undefined): boolean => kind === "foreign" || kind === "error";

const firstWord = (line: string): string => /^\S*/.exec(line.slice(0, 100))?.[0] ?? "";

/** After a file with no last line break, the next prompt stands on the file's last line. */
function withPromptsApart(lines: readonly string[]): string[] {
  const prompt = firstWord(lines.find((line) => kindOf(line) === "foreign") ?? "");
  if (!/\w@\w/.test(prompt)) return [...lines];
  return lines.flatMap((line, index) => {
    const at = line.indexOf(prompt);
    const next = lines[index + 1] ?? "";
    // The same word may be data, in a line that more YAML follows.
    const isPrompt = at > 0 && (/[$%#>](?:\s|$)/.test(line.slice(at)) || isBlank(next));
    return isPrompt ? [line.slice(0, at), line.slice(at)] : line;
  });
}

/** Each line's kind, settled by its neighbours. */
function kindsOf(lines: readonly string[]): LineKind[] {
  const kinds = lines.map(kindOf);
  const prompts = new Set(lines.filter((_, index) => kinds[index] === "foreign").map(firstWord));
  let inError = false;
  for (const [index, line] of lines.entries()) {
    const continuesCommand =
      kinds[index - 1] === "foreign" && /[\\`]$/.test(lines[index - 1] ?? "");
    if (continuesCommand || (kinds[index] === "doubtful" && prompts.has(firstWord(line)))) {
      kinds[index] = "foreign";
    }
    // An error runs on, through lines of any look, until a command or an object follows it.
    const endsError =
      STARTS_OBJECT.test(line) || (kinds[index] === "foreign" && /\scat\s|yaml\s*$/.test(line));
    inError = kinds[index] === "error" || (inError && !endsError);
    if (inError) kinds[index] = "error";
  }
  // A prompt of two lines may start with no more than the folder's name.
  for (let index = lines.length - 2; index >= 0; index--) {
    if (kinds[index] === "doubtful" && kinds[index + 1] === "foreign") kinds[index] = "foreign";
  }
  return kinds;
}

/** A stray line in the middle of a document, or under a `|`, is a slip: it lost its indent. */
function isSession(lines: readonly string[], kinds: readonly LineKind[]): boolean {
  const outer = [...kinds.keys()].filter((index) => kinds[index] !== "inner");
  const isAtEdge = (index: number, order: number): boolean => {
    const next = outer[order + 1];
    if (!isOutside(kinds[index])) return false;
    if (order === 0) return true;
    const isInText =
      kinds[index] === "foreign" &&
      lines.slice(index + 1, next).some((line) => /^\s+[^\s#]/.test(line));
    return !isInText && (next === undefined || STARTS_OBJECT.test(lines[next] ?? ""));
  };
  const isUnderHeader = (index: number): boolean =>
    kinds[index] !== "yaml" &&
    /^[^#]*[:-] +[|>][+-]?\s*$/.test((lines[index - 1] ?? "").slice(0, 500));
  return outer.some(isAtEdge) && !outer.some(isUnderHeader);
}

function yamlIn(output: readonly string[]): string | undefined {
  const start = output.findIndex((line) => !isBlank(line) && (/^\S/.test(line) || opensYaml(line)));
  return start >= 0 && output.some(opensYaml) ? asYaml(dedent(output.slice(start))) : undefined;
}

/** The runs of YAML between what is no YAML. With no such line, `whole` takes them all as one. */
export function yamlAmong(pasted: readonly string[], whole = false): string[] {
  const lines = withPromptsApart(dedent(pasted));
  const kinds = kindsOf(lines);
  if (!isSession(lines, kinds)) return whole ? [yamlIn(lines) ?? []].flat() : [];
  const runs = [{ after: "", lines: [] as string[] }];
  for (const [index, line] of lines.entries()) {
    if (isOutside(kinds[index])) runs.push({ after: line, lines: [] });
    else runs.at(-1)?.lines.push(line);
  }
  return runs.flatMap(({ after, lines: output }) =>
    PRINTS_TABLE.test(after) && !output.some((line) => STARTS_OBJECT.test(line))
      ? []
      : (yamlIn(output) ?? []),
  );
}

/** The hooks and the manifest in what `helm install --dry-run` and `helm get all` print. */
export function helmReleaseManifests(lines: readonly string[]): string[] {
  const manifest = lines.indexOf("MANIFEST:");
  if (manifest === -1 || !lines.some((line) => line.startsWith("LAST DEPLOYED: "))) return [];
  const hooks = lines.lastIndexOf("HOOKS:", manifest);
  const notes = lines.indexOf("NOTES:", manifest);
  return [
    hooks === -1 ? [] : lines.slice(hooks + 1, manifest),
    lines.slice(manifest + 1, notes === -1 ? undefined : notes),
  ].flatMap((section) => yamlAmong(section, true));
}
